package ai_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/ai"
	"stonepeg/engine/gomoku/level"
)

func points(text string) []gomoku.Point {
	list, err := gomoku.ParsePoints(text)
	if err != nil {
		panic(err)
	}
	return list
}

func play(rule gomoku.Rule, moves string) *gomoku.Game {
	game, err := gomoku.NewGame(gomoku.Setup{Size: 15, Rule: rule}, points(moves)...)
	if err != nil {
		panic(err)
	}
	return game
}

// hurried is a clock that jumps at each look, so that the Champion is quick too.
func hurried() func() time.Duration {
	var now time.Duration
	return func() time.Duration {
		now += 100 * time.Millisecond
		return now
	}
}

func Example() {
	game := play(gomoku.Freestyle, "h8 a1 i8 a3 j8 g8 k6 a5 k7 a7")
	best := ai.New(1<<20).Analyse(context.Background(), game, 1, ai.Limits{Nodes: 5000}, nil).Lines[0]
	fmt.Println(best.Moves[0], "wins in", best.Plies, "plies")
	// Output: k8 wins in 5 plies
}

func TestCasesThatOtherProgramsGotWrong(t *testing.T) {
	engine := ai.New(1 << 20)
	for _, l := range level.All() {
		move := func(game *gomoku.Game) gomoku.Point { return engine.Move(t.Context(), game, l, 1, hurried()) }
		if got := move(play(gomoku.Freestyle, "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10")); l >= level.Classic && got.String() != "e7" {
			t.Errorf("%v did not block the four, but played %v", l, got)
		}
		if got := move(play(gomoku.Freestyle, "a1a9b1b9c1c9d1d9")); got.String() != "e1" {
			t.Errorf("%v did not make five, but played %v", l, got)
		}
		if game := play(gomoku.Renju, "h8g6f6g5f7g4h7g3g2a1"); game.Play(move(game)) != nil {
			t.Errorf("%v played a forbidden block", l)
		}
	}
}

func TestEveryMoveIsLegalUntilTheBoardIsFull(t *testing.T) {
	engine, random := ai.New(1<<20), rand.New(rand.NewPCG(1, 1))
	for i, setup := range []gomoku.Setup{{Size: 9}, {Size: 11, Rule: gomoku.Standard}, {Size: 15, Rule: gomoku.Renju}, {Size: 20}} {
		game, _ := gomoku.NewGame(setup)
		// The engine is asked at every step, while random moves that never win crowd the board.
		for _, n := range random.Perm(setup.Size * setup.Size) {
			if game.Result().Over {
				break
			}
			move := engine.Move(t.Context(), game, level.Beginner+level.Level(n%5), uint64(i), nil)
			if err := game.Board().Check(move, game.Turn()); err != nil {
				t.Fatalf("%v %v: %v: %v", setup, game.Moves(), move, err)
			}
			if game.Play(gomoku.Point{X: n % setup.Size, Y: n / setup.Size}) == nil && game.Result().Winner != gomoku.None {
				game.Undo()
			}
		}
	}
}

func TestAStoppedSearchStillMoves(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	game := play(gomoku.Renju, "h8i9")
	if analysis := ai.New(1<<20).Analyse(ctx, game, 3, ai.Limits{}, nil); game.Play(analysis.Lines[0].Moves[0]) != nil || analysis.Nodes > 1 {
		t.Errorf("got %+v", analysis)
	}
}

func TestPlayVariesWithTheSeedAndOnlyWithIt(t *testing.T) {
	engine := ai.New(1 << 20)
	for _, l := range level.All()[:level.Expert] {
		replies := func(seed uint64) string {
			game := play(gomoku.Freestyle, "h8")
			for range 3 {
				_ = game.Play(engine.Move(t.Context(), game, l, seed, nil))
			}
			return gomoku.FormatPoints(game.Moves())
		}
		seen := map[string]bool{}
		for seed := range uint64(6) {
			seen[replies(seed)] = true
		}
		if first := replies(0); len(seen) < 3 || first != replies(0) {
			t.Errorf("%v played %v", l, seen)
		}
	}
}

func TestSwap2TakesTheBetterColourAndOpensEvenly(t *testing.T) {
	engine := ai.New(1 << 20)
	for moves, want := range map[string]gomoku.Choice{"h8a1h9": gomoku.TakeBlack, "a1h8o15": gomoku.TakeWhite} {
		if got := engine.Open(t.Context(), play(gomoku.Standard, moves), nil, 20_000, 1); got.Choice != want || got.Stones != nil {
			t.Errorf("%s: got %+v", moves, got)
		}
	}
	stones := engine.Open(t.Context(), play(gomoku.Standard, ""), nil, 200_000, 1).Stones
	game := play(gomoku.Standard, gomoku.FormatPoints(stones))
	if chances := engine.Analyse(t.Context(), game, 1, ai.Limits{Nodes: 20_000}, nil).Lines[0].Chances; len(stones) != 3 || chances < 0.35 || chances > 0.65 {
		t.Errorf("%v leaves White %.2f", stones, chances)
	}
}

// novice only extends its longest line, and blocks fours.
func novice(game *gomoku.Game, random *rand.Rand) gomoku.Point {
	board := game.Board()
	longest := func(p gomoku.Point, c gomoku.Colour) (most int) {
		for _, d := range []gomoku.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
			length := 1
			for _, way := range []int{1, -1} {
				for n := way; board.At(gomoku.Point{X: p.X + n*d.X, Y: p.Y + n*d.Y}) == c; n += way {
					length++
				}
			}
			most = max(most, min(length, 5))
		}
		return most
	}
	var best gomoku.Point
	bestScore := -1.0
	for p, stone := range board.Points() {
		score := float64(longest(p, game.Turn())) + random.Float64()/4
		if longest(p, game.Turn().Other()) == 5 {
			score = max(score, 4.5)
		}
		if stone == gomoku.None && score > bestScore {
			best, bestScore = p, score
		}
	}
	return best
}

// winsAgainstTheBeginner counts a scripted player's wins in 200 games.
func winsAgainstTheBeginner(t *testing.T, script func(*gomoku.Game, *rand.Rand) gomoku.Point) (wins int) {
	t.Helper()
	engine, random := ai.New(1<<20), rand.New(rand.NewPCG(2, 2))
	for n := range 200 {
		game, side := play(gomoku.Freestyle, "h8"), gomoku.Black+gomoku.Colour(n%2)
		for tries := 0; !game.Result().Over && tries < 1000; tries++ {
			move := script(game, random)
			if game.Turn() != side {
				move = engine.Move(t.Context(), game, level.Beginner, random.Uint64(), nil)
			}
			_ = game.Play(move) // a taken point is chosen again
		}
		if game.Result().Winner == side {
			wins++
		}
	}
	t.Logf("won %d of 200", wins)
	return wins
}

func TestANoviceBeatsTheBeginner(t *testing.T) {
	if winsAgainstTheBeginner(t, novice) < 100 {
		t.Fail()
	}
}

func TestTheBeginnerIsNoMereNoise(t *testing.T) {
	scatter := func(_ *gomoku.Game, random *rand.Rand) gomoku.Point {
		return gomoku.Point{X: 3 + random.IntN(9), Y: 3 + random.IntN(9)}
	}
	if winsAgainstTheBeginner(t, scatter) > 4 {
		t.Fail()
	}
}

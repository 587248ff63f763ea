package ai

import (
	"context"
	"math/rand/v2"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/engine/internal/position"
	"stonepeg/engine/internal/search"
)

// A style is how a level plays.
type style struct {
	nodes    int
	whim     int     // the most that a liking for a move can outweigh, in the search's values
	overlook float64 // the chance of not seeing each of the opponent's stones
}

var styles = [...]style{
	level.Beginner: {1, 300, 0.08},
	level.Casual:   {8, 250, 0},
	level.Keen:     {80, 160, 0},
	level.Club:     {290, 100, 0},
	level.Strong:   {950, 50, 0},
	level.Expert:   {4500, 30, 0},
	level.Master:   {35_000, 20, 0},
	level.Champion: {0, 8, 0},
}

// The Champion alone goes by the clock.
const (
	championTarget   = time.Second
	championDeadline = 3 * time.Second
)

// Move plays at a level. The seed varies the play; below Champion, the same
// seed gives the same move on every device, and elapsed may be nil.
func (e *Engine) Move(ctx context.Context, game *gomoku.Game, strength level.Level, seed uint64, elapsed func() time.Duration) gomoku.Point {
	random, style := newRandom(seed), styles[strength]
	limits := Limits{Nodes: style.nodes}
	switch strength { // the others differ only in style
	case level.Classic:
		return classicMove(game.Board(), game.Turn(), random)
	case level.Champion:
		limits = Limits{Elapsed: elapsed, Target: championTarget, Deadline: championDeadline}
	}
	whim := style.whim
	if stones(game) < 6 {
		whim = max(whim, 40) // so that a line that won once cannot be replayed
	}
	how := search.Limits{Bias: func(position.Cell) int { return random.IntN(whim) }}
	// What is played on a board seen wrongly may not be legal on the real one.
	for overlook := style.overlook; ; overlook /= 2 {
		move := e.run(ctx, glance(game, overlook, random), limits, how, nil).Best[0].Cell.Point()
		if game.Board().Check(move, game.Turn()) == nil {
			return move
		}
	}
}

func stones(game *gomoku.Game) int {
	return len(game.Setup().Black) + len(game.Setup().White) + len(game.Moves())
}

// glance is the game as a child sees it: all its own stones, and most of the
// opponent's. It plays sensibly in that game, and so misses threats in this one.
func glance(game *gomoku.Game, overlook float64, random *rand.Rand) *gomoku.Game {
	if overlook < 0.001 || stones(game) < 4 {
		return game
	}
	seen := gomoku.Setup{Size: game.Setup().Size, Rule: game.Setup().Rule, Turn: game.Turn()}
	for p, colour := range game.Board().Points() {
		switch {
		case colour == game.Turn().Other() && random.Float64() < overlook:
		case colour == gomoku.Black:
			seen.Black = append(seen.Black, p)
		case colour == gomoku.White:
			seen.White = append(seen.White, p)
		}
	}
	if glanced, err := gomoku.NewGame(seen); err == nil && !glanced.Result().Over {
		return glanced
	}
	return game
}

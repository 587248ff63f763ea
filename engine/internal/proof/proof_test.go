package proof

import (
	"testing"

	"stonepeg/assets/puzzles"
	"stonepeg/assets/weights"
	"stonepeg/engine/gomoku"
	"stonepeg/engine/internal/eval"
)

func TestEveryPuzzleIsAsLongAsItSaysAndNeedsWhatItSays(t *testing.T) {
	w, _ := eval.Decode(weights.Gomoku)
	nets := map[string]*eval.Net{"freestyle": eval.NewNet(w, gomoku.Freestyle), "renju": eval.NewNet(w, gomoku.Renju)}
	p := new(Prover)
	for _, puzzle := range puzzles.All() {
		setup := gomoku.Setup{Size: 15}
		_ = setup.Rule.UnmarshalText([]byte(puzzle.Rule))
		moves, _ := gomoku.ParsePoints(puzzle.Moves)
		game, err := gomoku.NewGame(setup, moves...)
		if err != nil {
			t.Fatal(err)
		}
		p.Set(t.Context(), game, nets[puzzle.Rule], Threes)
		if length, _ := p.Win(puzzle.Length, 500_000); length == 0 {
			t.Errorf("%+v was not proved", puzzle)
		}
		p.Set(t.Context(), game, nets[puzzle.Rule], Fours)
		if length, settled := p.Win(MaxLength, 500_000); !settled || (length == 0) != puzzle.NeedsThree {
			t.Errorf("%+v: fours alone win in %d", puzzle, length)
		}
	}
}

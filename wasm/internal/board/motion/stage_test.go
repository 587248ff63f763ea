package motion

import (
	"slices"
	"testing"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/scene"
)

func ms(n int64) time.Time { return time.UnixMilli(n) }

func stones(n int) scene.Scene {
	s := scene.Scene{Kind: scene.Lines, Cols: 15, Rows: 15}
	for x := range n {
		s.Stones = append(s.Stones, scene.Stone{Cell: scene.Cell{X: x}, Colour: gomoku.Black, Last: x == n-1})
	}
	return s
}

// row is one row of holes: '.' is empty, 'o' a peg and 'O' the held peg.
func row(holes string) scene.Scene {
	s := scene.Scene{Kind: scene.Pegs, Cols: len(holes), Rows: 1}
	for x, hole := range holes {
		c := scene.Cell{X: x}
		s.Holes = append(s.Holes, c)
		if hole != '.' {
			s.Pegs = append(s.Pegs, c)
		}
		if hole == 'O' {
			s.Held = &c
		}
	}
	return s
}

func showing(s scene.Scene) *Stage {
	var stage Stage
	stage.Show(s, ms(-1000))
	return &stage
}

func top(s *Stage, now time.Time) Piece {
	pieces := s.Pieces(now)
	return pieces[len(pieces)-1]
}

func TestEveryChangeComesToRest(t *testing.T) {
	won := stones(5)
	won.Lines = []scene.Line{{To: scene.Cell{X: 4}}}
	for _, test := range []struct {
		name     string
		from, to scene.Scene
		animated bool
	}{
		{"a move", stones(1), stones(2), true},
		{"two moves undone", stones(3), stones(1), true},
		{"a win", stones(5), won, true},
		{"a new game", stones(9), stones(0), false},
		{"a finished game opened", scene.Scene{}, won, false},
		{"a peg chosen", row("oo."), row("Oo."), true},
		{"a jump", row("Oo."), row("..o"), true},
		{"a jump undone", row("..o"), row("oo."), true},
		{"three holes that are no jump", row("oo.."), row("...o"), false},
		{"another board", row("oo."), row("..o."), false},
	} {
		for _, calm := range []bool{false, true} {
			stage := showing(test.from)
			stage.Calm = calm
			if !stage.Show(test.to, ms(0)) || stage.Show(test.to, ms(0)) {
				t.Errorf("%s: want a change the first time only", test.name)
			}
			if got := stage.Moving(ms(0)); got != (test.animated && !calm) {
				t.Errorf("%s, calm %v: moving is %v", test.name, calm, got)
			}
			end := ms(0)
			for stage.Moving(end) {
				end = end.Add(10 * time.Millisecond)
			}
			if got, want := stage.Pieces(end), showing(test.to).Pieces(end); !slices.Equal(got, want) {
				t.Errorf("%s, calm %v: ends as %v, want %v", test.name, calm, got, want)
			}
			for _, line := range test.to.Lines {
				if grown := stage.Grown(line, end); grown != 1 {
					t.Errorf("%s, calm %v: the line stops at %v", test.name, calm, grown)
				}
			}
		}
	}
}

func TestAJumpArcsOverItsNeighbour(t *testing.T) {
	for _, scenes := range [][2]string{{"oo.", "..o"}, {"..o", "oo."}} {
		stage := showing(row(scenes[0]))
		stage.Show(row(scenes[1]), ms(0))
		pieces := stage.Pieces(ms(80))
		if len(pieces) != 2 || pieces[0].X != 1 || pieces[0].Scale >= 1 || pieces[1].Lift < 1 {
			t.Errorf("%v: half-way is %v", scenes, pieces)
		}
	}
}

func TestADraggedPegGoesOnFromWhereItIsDropped(t *testing.T) {
	for after, end := range map[string]float64{"oo.": 0, "..o": 2} {
		stage := showing(row("Oo."))
		if stage.Drag(scene.Cell{X: 1}, 1.5, 0, ms(0)) {
			t.Error("a peg that is not held was dragged")
		}
		stage.Drag(scene.Cell{}, 1, 0, ms(0))
		stage.Drag(scene.Cell{}, 1.8, 0, ms(500))
		stage.Drop(ms(500))
		stage.Show(row(after), ms(500))
		peg := top(stage, ms(500))
		if peg.X != 1.8 || peg.Stone.X != int(end) {
			t.Errorf("%s: it starts as %v", after, peg)
		}
	}
}

func TestASceneChangedInPlaceIsNoticed(t *testing.T) {
	s := row("Oo.")
	stage := showing(s)
	s.Held.X = 1
	if !stage.Show(s, ms(0)) {
		t.Error("no change")
	}
}

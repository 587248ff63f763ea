package art

import (
	"math"
	"slices"
	"testing"

	"stonepeg/wasm/internal/scene"
)

func view(frame, ratio float64) View {
	return View{Side: int((frame + 2*Bleed) * ratio), Frame: math.Round(frame * ratio), Ratio: ratio}
}

// holes is a peg board whose corners are cut away, so many cells deep.
func holes(cols, rows, cut int) scene.Scene {
	s := scene.Scene{Kind: scene.Pegs, Cols: cols, Rows: rows}
	for y := range rows {
		for x := range cols {
			if min(x, cols-1-x) >= cut || min(y, rows-1-y) >= cut {
				s.Holes = append(s.Holes, scene.Cell{X: x, Y: y})
			}
		}
	}
	return s
}

func TestMarblesStayInsideTheGroove(t *testing.T) {
	for cols := 1; cols <= 15; cols++ {
		for rows := 1; rows <= 15; rows++ {
			for cut := 0; 2*cut < min(cols, rows); cut++ {
				s := holes(cols, rows, cut)
				grid := s.Grid()
				if grid.X < 0 || grid.Y < 0 || grid.X+grid.W > 1 || grid.Y+grid.H > 1 {
					t.Fatalf("%d×%d cut %d: the grid is %v", cols, rows, cut, grid)
				}
				l := Lay(s, view(1000, 1))
				for _, hole := range s.Holes {
					distance, _, _ := l.outline(s).outside(l.Point(float64(hole.X), float64(hole.Y)))
					if -distance < scene.Rim*l.Frame+MarbleRadius*l.Cell {
						t.Fatalf("%d×%d cut %d: %v is on the rim", cols, rows, cut, hole)
					}
				}
			}
		}
	}
}

func TestTheTrayIsRoundUnlessThatWastesRoom(t *testing.T) {
	for _, test := range []struct {
		cols, rows, cut int
		round           bool
	}{{7, 7, 2, true}, {9, 9, 3, true}, {6, 6, 0, false}, {3, 1, 0, false}} {
		if _, radius := holes(test.cols, test.rows, test.cut).Slab(); (radius == 0.5) != test.round {
			t.Errorf("%+v: the radius is %v", test, radius)
		}
	}
}

func TestLinesAndStonesLieOnWholePixels(t *testing.T) {
	for _, ratio := range []float64{0.67, 1, 1.25, 1.5, 2, 2.625, 3} {
		l := Lay(scene.Scene{Kind: scene.Lines, Cols: 19, Rows: 19}, view(347, ratio))
		half := float64(l.Slate().Rect.Dx()) / 2
		for i := range 19 {
			at := float64(i)
			if x, y := l.Point(at, at); math.Mod(x-half, 1) != 0 || math.Mod(y-half, 1) != 0 || l.Rule(at, 0, at, 18).Dx() != l.Stroke {
				t.Errorf("ratio %v: point %d is at %v, %v", ratio, i, x, y)
			}
		}
	}
}

func TestTheWoodIsSolidAndItsShadowUncut(t *testing.T) {
	for _, s := range []scene.Scene{{Kind: scene.Lines, Cols: 15, Rows: 15}, {Kind: scene.Squares, Cols: 20, Rows: 20}, holes(7, 7, 2), holes(1, 3, 0)} {
		for _, v := range []View{view(40, 1), view(40, 0.25), view(233, 1.5), view(600, 1)} {
			l := Lay(s, v)
			img, edge := l.Board(s), l.outline(s)
			for i := range v.Side * v.Side {
				x, y := i%v.Side, i/v.Side
				distance, _, _ := edge.outside(float64(x)+0.5, float64(y)+0.5)
				border := min(x, y) == 0 || max(x, y) == v.Side-1
				if alpha := img.RGBAAt(x, y).A; distance < -1 && alpha != 255 || border && alpha > 1 {
					t.Fatalf("kind %d in %v: alpha is %d at %d, %d", s.Kind, v, alpha, x, y)
				}
			}
		}
	}
}

func TestStarPoints(t *testing.T) {
	want := []scene.Cell{{X: 3, Y: 3}, {X: 11, Y: 3}, {X: 3, Y: 11}, {X: 11, Y: 11}, {X: 7, Y: 7}}
	if got := stars(15, 15); !slices.Equal(got, want) {
		t.Errorf("15×15 has %v", got)
	}
	for size, count := range map[int]int{9: 5, 10: 4, 19: 9, 20: 4} {
		if got := stars(size, size); len(got) != count {
			t.Errorf("size %d has %v", size, got)
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	for name, s := range map[string]scene.Scene{"goban": {Kind: scene.Lines, Cols: 15, Rows: 15}, "tray": holes(7, 7, 2)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Lay(s, view(348, 3)).Board(s)
			}
		})
	}
}

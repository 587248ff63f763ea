package scene

import "math"

// A Rect is a rectangle.
type Rect struct{ X, Y, W, H float64 }

// Rim is the width of a peg tray's edge and groove, as a fraction of the frame:
// the square that the board fills.
const Rim = 0.062

// Grid is where the cells lie, as fractions of the frame. The board draws by
// it, and the page lays the screen reader's grid over it.
func (s Scene) Grid() Rect {
	cols, rows := float64(s.Cols), float64(s.Rows)
	if s.Kind == Pegs {
		cell, _ := s.fitHoles()
		return centred(cell*cols, cell*rows)
	}
	// Only the left and the bottom need room for coordinates.
	const wide, slim = 0.038, 0.016
	cell := (1 - wide - slim) / max(cols, rows, 1)
	grid := centred(cell*cols, cell*rows)
	grid.X += (wide - slim) / 2
	grid.Y -= (wide - slim) / 2
	return grid
}

// Slab is the outline of the wood and the radius of its corners, as fractions
// of the frame.
func (s Scene) Slab() (outline Rect, radius float64) {
	if s.Kind != Pegs {
		return centred(1, 1), 0.018
	}
	cell, round := s.fitHoles()
	if round {
		return centred(1, 1), 0.5
	}
	side := func(cells int) float64 { return cell*(float64(cells)+2*clearance) + 2*Rim }
	return centred(side(s.Cols), side(s.Rows)), Rim + cell/2
}

// clearance is the room between the outer cells and the rim, in cells.
const clearance = 0.1

// fitHoles is the largest cell at which the holes fit a tray. The tray is
// round, unless an oblong one would be much better filled.
func (s Scene) fitHoles() (cell float64, round bool) {
	const largest, inside = 0.2, 1 - 2*Rim
	reach := 0.0
	for _, hole := range s.Holes {
		reach = max(reach, math.Hypot(float64(2*hole.X+1-s.Cols), float64(2*hole.Y+1-s.Rows))/2)
	}
	long, short := float64(max(s.Cols, s.Rows)), float64(min(s.Cols, s.Rows))
	inOblong := inside / (long + 2*clearance)
	inCircle := min(inOblong, inside/(2*reach+1+2*clearance))
	if !s.Draft && inCircle > 0.86*inOblong && short > 0.7*long {
		return min(inCircle, largest), true
	}
	return min(inOblong, largest), false
}

func centred(w, h float64) Rect { return Rect{(1 - w) / 2, (1 - h) / 2, w, h} }

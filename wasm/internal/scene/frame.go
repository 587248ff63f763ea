package scene

// A Rect is a rectangle.
type Rect struct{ X, Y, W, H float64 }

// Grid is where the cells lie, as fractions of the square that the board fills.
// The board draws by it, and the page lays the screen reader's grid over it.
func (s Scene) Grid() Rect {
	const margin = 0.035
	cell := (1 - 2*margin) / float64(max(s.Cols, s.Rows, 1))
	w, h := cell*float64(s.Cols), cell*float64(s.Rows)
	return Rect{(1 - w) / 2, (1 - h) / 2, w, h}
}

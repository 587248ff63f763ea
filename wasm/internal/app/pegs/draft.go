package pegs

import (
	"strconv"
	"strings"

	"stonepeg/engine/peg"
	"stonepeg/engine/peg/layout"
)

// A draft is a layout being made. Unlike a layout it may have no pegs, or a goal
// that cannot be.
type draft struct {
	Name string    `json:"name"`
	Rows string    `json:"rows"`
	Pegs int       `json:"pegs"`           // to leave
	Hole *peg.Hole `json:"hole,omitempty"` // where the one peg must end, if that matters
	ID   string    `json:"id,omitempty"`   // of the layout that it will replace
	Open bool      `json:"open,omitempty"` // in the editor, and not just kept
}

func draftOf(l layout.Layout, id string) draft {
	d := draft{Name: l.Name, Rows: l.Board.String(), Pegs: l.Goal.Pegs, ID: id}
	if l.Goal.Fixed {
		d.Hole = &l.Goal.Hole
	}
	return d
}

func (d draft) Check() error {
	board, err := peg.ParseBoard(d.Rows)
	if cols, _ := board.Size(); cols == 0 {
		return err // a board without pegs will do, but not one without cells
	}
	if d.Pegs < 1 || d.Hole != nil && (d.Pegs > 1 || board.At(*d.Hole) == peg.NoHole) {
		return peg.ErrGoal
	}
	return nil
}

func (d draft) board() peg.Board {
	board, _ := peg.ParseBoard(d.Rows)
	return board
}

func (d draft) goal() peg.Goal {
	if d.Hole != nil {
		return peg.Goal{Pegs: 1, Fixed: true, Hole: *d.Hole}
	}
	return peg.Goal{Pegs: d.Pegs}
}

// playable reports whether there are more pegs than the goal leaves.
func (d draft) playable() bool { return d.board().Pegs() > d.Pegs }

func (d draft) layout() layout.Layout {
	return layout.Layout{Name: tidyName(d.Name), Board: d.board(), Goal: d.goal()}
}

// redrawn is the draft on a grid of that size, each of whose cells is given by
// cell. A goal that is left without its hole becomes one peg anywhere.
func (d draft) redrawn(cols, rows int, cell func(peg.Hole) peg.Cell) draft {
	lines := make([]string, rows)
	for y := range rows {
		for x := range cols {
			lines[y] += strconv.Itoa(int(cell(peg.Hole{X: x, Y: y})))
		}
	}
	if d.Rows = strings.Join(lines, "/"); d.Hole != nil && d.board().At(*d.Hole) == peg.NoHole {
		d.Hole = nil
	}
	return d
}

// moved carries each hole, and the goal, to its place on a grid of that size.
func (d draft) moved(cols, rows int, to func(peg.Hole) peg.Hole) draft {
	cells := map[peg.Hole]peg.Cell{}
	for hole, cell := range d.board().Holes() {
		cells[to(hole)] = cell
	}
	if d.Hole != nil {
		d.Hole = new(to(*d.Hole))
	}
	return d.redrawn(cols, rows, func(hole peg.Hole) peg.Cell {
		if cell, ok := cells[hole]; ok {
			return cell
		}
		return peg.NoHole
	})
}

func (d draft) painted(at peg.Hole, cell peg.Cell) draft {
	board := d.board()
	cols, rows := board.Size()
	return d.redrawn(cols, rows, func(hole peg.Hole) peg.Cell {
		if hole == at {
			return cell
		}
		return board.At(hole)
	})
}

// cleared has the same holes, and no pegs.
func (d draft) cleared() draft {
	d.Rows = strings.ReplaceAll(d.Rows, "1", "0")
	return d
}

func (d draft) mirrored() draft {
	cols, rows := d.board().Size()
	return d.moved(cols, rows, func(h peg.Hole) peg.Hole { return peg.Hole{X: cols - 1 - h.X, Y: h.Y} })
}

// rotated is turned a quarter clockwise.
func (d draft) rotated() draft {
	cols, rows := d.board().Size()
	return d.moved(rows, cols, func(h peg.Hole) peg.Hole { return peg.Hole{X: rows - 1 - h.Y, Y: h.X} })
}

// resized keeps the drawing in the middle.
func (d draft) resized(cols, rows int) draft {
	oldCols, oldRows := d.board().Size()
	return d.moved(cols, rows, func(h peg.Hole) peg.Hole {
		return peg.Hole{X: h.X + cols/2 - oldCols/2, Y: h.Y + rows/2 - oldRows/2}
	})
}

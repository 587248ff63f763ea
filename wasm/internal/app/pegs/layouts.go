package pegs

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"stonepeg/assets"
	"stonepeg/engine/peg"
	"stonepeg/engine/peg/layout"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/view"
)

// A stored layout is its name, with its board and goal as package peg writes them.
type stored struct {
	Name string `json:"name"`
	Rows string `json:"rows"`
	Goal string `json:"goal"`
}

func toStored(l layout.Layout) stored { return stored{l.Name, l.Board.String(), l.Goal.Text(l.Board)} }

func (s stored) layout() (layout.Layout, error) {
	board, err := peg.ParseBoard(s.Rows)
	if err != nil {
		return layout.Layout{}, err
	}
	goal, err := peg.ParseGoal(s.Goal, board)
	return layout.Layout{Name: s.Name, Board: board, Goal: goal}, err
}

func (s stored) Check() error {
	_, err := s.layout()
	return err
}

// A puzzle is a layout on offer.
type puzzle struct {
	layout.Layout
	id      string // in the store, if it is the player's own
	phrase  string // the key of its name, if it is built in
	key     string // of its progress, which follows the board and the goal and not the name
	flaw    string // the proof that it cannot be won, if one has been found
	picture view.Picture
}

func newPuzzle(l layout.Layout) *puzzle {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(l.Board.String() + " " + l.Goal.Text(l.Board)))
	return &puzzle{Layout: l, key: strconv.FormatUint(hash.Sum64(), 36), picture: thumbnail(l.Board)}
}

func builtIn(file string) []*puzzle {
	layouts, _, _ := layout.Parse(file) // a test reads them all
	puzzles := make([]*puzzle, len(layouts))
	for i, l := range layouts {
		puzzles[i] = newPuzzle(l)
		puzzles[i].phrase = "layout." + strings.ReplaceAll(strings.ToLower(l.Name), " ", "-")
	}
	return puzzles
}

// load reads the layouts; the player's own may have changed in another tab.
func (s *Screen) load() {
	if s.classics == nil {
		s.classics, s.course = builtIn(assets.ClassicLayouts+assets.BoardLayouts), builtIn(assets.CourseLayouts)
		for _, lesson := range s.course {
			lesson.phrase = "pegs.lesson"
		}
	}
	if entry, ok := s.dailies.Load(""); ok {
		s.setDaily(entry)
	}
	s.own = nil
	for _, id := range s.layouts.IDs() {
		if entry, ok := s.layouts.Load(id); ok {
			l, _ := entry.layout()
			s.remember(id, l)
		}
	}
	s.bests = map[string]results{}
}

// all lists every layout on offer, the default first.
func (s *Screen) all() []*puzzle {
	all := slices.Concat(s.classics, s.course, s.own)
	if s.daily != nil {
		all = append(all, s.daily)
	}
	return all
}

func (s *Screen) remember(id string, l layout.Layout) *puzzle {
	p := newPuzzle(l)
	p.id = id
	s.own = append(s.own, p)
	return p
}

func (s *Screen) name(p *puzzle) string {
	if p.phrase != "" {
		return s.T(p.phrase, p.Name)
	}
	return p.Name
}

func thumbnail(board peg.Board) view.Picture {
	cols, rows := board.Size()
	holes, pegs := cellsOf(board)
	return view.Picture{Width: float64(cols), Height: float64(rows), Paths: []view.Path{view.Dots("holes", holes), view.Dots("pegs", pegs)}}
}

func cellsOf(board peg.Board) (holes, pegs []scene.Cell) {
	for hole, cell := range board.Holes() {
		if holes = append(holes, scene.Cell(hole)); cell == peg.Peg {
			pegs = append(pegs, scene.Cell(hole))
		}
	}
	return holes, pegs
}

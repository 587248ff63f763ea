package pegs

import (
	"stonepeg/engine/peg"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/view"
)

const tilesAtOnce = 60

// Help says how to play.
func (s *Screen) Help() { s.Explain("help", "help.pegs.aim", "help.pegs.input", "help.pegs.ratings") }

// View shows the game.
func (s *Screen) View() view.Screen {
	screen := s.board(s.game.Board(), s.puzzle.Goal)
	screen.Gestures, screen.Scene.Held = s, s.held
	for _, hole := range s.landings() {
		screen.Scene.Marks = append(screen.Scene.Marks, scene.Mark{Cell: scene.Cell(hole)})
	}
	started := len(s.game.Jumps()) > 0
	restart := s.Button("pegs.restart", s.restart)
	if s.score() != nil {
		restart = s.Primary("pegs.try-again", s.restart)
	}
	screen.Above = []view.Widget{s.standing()}
	screen.Panel = []view.Widget{
		view.Input{Label: s.T("pegs.type"), Submit: s.typed},
		view.In(view.Row,
			s.Button("pegs.undo", s.undo).When(started),
			s.Button("play.redo", s.redo).When(len(s.game.Undone()) > 0),
			restart.When(started)),
		s.note(),
		s.picker(),
	}
	screen.Footer = []view.Widget{s.Button("ini.import", s.openImport), s.Button("ini.export", s.openExport)}
	return screen
}

// board shows a position and its goal.
func (s *Screen) board(board peg.Board, goal peg.Goal) view.Screen {
	picture := scene.Scene{Kind: scene.Pegs}
	picture.Cols, picture.Rows = board.Size()
	picture.Holes, picture.Pegs = cellsOf(board)
	if goal.Fixed {
		picture.Marks = []scene.Mark{{Cell: scene.Cell(goal.Hole), Shape: scene.Goal}}
	}
	return view.Screen{Scene: picture, Name: func(c scene.Cell) string {
		switch hole := peg.Hole(c); board.At(hole) {
		case peg.Peg:
			return s.T("point.peg", hole)
		case peg.Empty:
			return s.T("point.none", hole)
		default:
			return ""
		}
	}}
}

func (s *Screen) goal() string { return s.goalOf(s.puzzle.Board, s.puzzle.Goal) }

func (s *Screen) goalOf(board peg.Board, goal peg.Goal) string {
	switch {
	case goal.Text(board) == "centre":
		return s.T("goal.centre")
	case goal.Fixed:
		return s.T("goal.hole", goal.Hole)
	}
	return s.T("goal.pegs", goal.Pegs)
}

func (s *Screen) verdict(score score) string {
	if score.Won {
		return s.T("pegs.won")
	}
	return s.T("pegs.stuck", score.Pegs)
}

// standing is how the game stands, or how it ended. It is one card, so that on
// a phone the end of a game pushes nothing out of sight.
func (s *Screen) standing() view.Widget {
	style, title, detail := view.Card, s.T("pegs.left", s.game.Board().Pegs()), s.name(s.puzzle)+" · "+s.goal()
	if score := s.score(); score != nil {
		style, title, detail = view.Prompt, s.verdict(*score), s.T("pegs.rating", s.T(score.rating(s.puzzle.Goal)))
	}
	return view.In(style,
		view.In(view.Spread, view.Text{Style: view.Title, Text: title}, s.Text(view.Quiet, "pegs.moves", s.game.Moves())),
		view.Text{Style: view.Quiet, Text: detail})
}

// note is what there is to say about this layout, if anything.
func (s *Screen) note() view.Widget {
	key := s.puzzle.phrase + ".note"
	return view.If(s.Book[key] != "", view.In(view.Card, s.Text(view.Quiet, key)))
}

func (s *Screen) picker() view.Widget {
	own := s.own[:min(s.shown, len(s.own))]
	return view.In(view.Sheet,
		view.If(len(own) > 0, s.Text(view.Heading, "pegs.own")),
		view.If(len(own) > 0, s.tiles(own)),
		view.If(len(own) < len(s.own), s.Button("common.more", func() { s.shown += tilesAtOnce })),
		view.If(s.puzzle.id != "", s.Button("ini.delete", s.deleteLayout)),
		s.Text(view.Heading, "pegs.layouts"),
		s.tiles(s.classics))
}

func (s *Screen) tiles(puzzles []*puzzle) view.Widget {
	tiles := make([]view.Widget, len(puzzles))
	for i, p := range puzzles {
		tile := view.Tile{Picture: p.picture, Title: s.name(p), Current: p == s.puzzle, Choose: func() { s.choose(p) }}
		if best := s.best(p); best != nil && best.Won {
			tile.Detail = "★ " + s.T("pegs.moves", best.Moves)
		} else if best != nil {
			tile.Detail = s.T("pegs.best", best.Pegs)
		}
		tiles[i] = tile
	}
	return view.In(view.Tiles, tiles...)
}

// Package pegs is the screen for peg solitaire.
package pegs

import (
	"slices"

	"stonepeg/engine/peg"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/store"
)

// A Screen holds the layouts, and the game on the board.
type Screen struct {
	*shell.Shell
	layouts  store.Shelf[stored]
	places   store.Shelf[stored] // the layout on the board
	progress store.Shelf[progress]

	classics, own []*puzzle
	shown         int               // how many of the player's own are listed
	bests         map[string]*score // by puzzle key, as far as they have been read

	puzzle *puzzle
	game   *peg.Game
	held   *scene.Cell
	again  bool // the press began on the peg that was already held
}

// New makes the screen; Enter reads what is stored.
func New(sh *shell.Shell) *Screen {
	return &Screen{
		Shell: sh, shown: tilesAtOnce,
		layouts:  store.NewShelf[stored](sh.Store, "layout/v1"),
		places:   store.NewShelf[stored](sh.Store, "pegs/v1"),
		progress: store.NewShelf[progress](sh.Store, "progress/v1"),
	}
}

// Enter takes up the layout that was on the board.
func (s *Screen) Enter() {
	s.load()
	place, _ := s.places.Load("")
	if s.puzzle != nil {
		place = toStored(s.puzzle.Layout)
	}
	all := slices.Concat(s.classics, s.own)
	s.open(all[max(0, slices.IndexFunc(all, func(p *puzzle) bool { return toStored(p.Layout) == place }))])
}

// Leave has nothing to stop.
func (s *Screen) Leave() {}

// open puts a layout on the board, as it was left.
func (s *Screen) open(p *puzzle) {
	s.puzzle, s.held = p, nil
	s.game, _ = peg.NewGame(p.Board)
	if saved, ok := s.progress.Load(p.key); ok && saved.Rows == p.Board.String() {
		s.game, _ = saved.game()
	}
}

// choose opens a layout, from its start if its last game is over.
func (s *Screen) choose(p *puzzle) {
	s.open(p)
	s.places.Save("", toStored(p.Layout))
	if s.score() != nil {
		s.rewind(0)
	}
	s.Say(s.T("pegs.chosen", s.name(p), s.T("pegs.left", s.game.Board().Pegs()), s.goal()))
}

// score is nil while the game is neither won nor stuck.
func (s *Screen) score() *score {
	board := s.game.Board()
	won := s.puzzle.Goal.Met(board)
	if !won && len(board.Jumps()) > 0 {
		return nil
	}
	return &score{board.Pegs(), s.game.Moves(), won}
}

func (s *Screen) best(p *puzzle) *score {
	best, ok := s.bests[p.key]
	if !ok {
		saved, _ := s.progress.Load(p.key)
		best, s.bests[p.key] = saved.Best, saved.Best
	}
	return best
}

// changed follows every change to the game.
func (s *Screen) changed() {
	saved, _ := s.progress.Load(s.puzzle.key)
	saved.Rows, saved.Best = s.puzzle.Board.String(), better(saved.Best, s.score())
	saved.Jumps, saved.Undone = peg.FormatJumps(slices.Concat(s.game.Jumps(), s.game.Undone())), len(s.game.Undone())
	s.progress.Save(s.puzzle.key, saved)
	s.bests[s.puzzle.key], s.held = saved.Best, nil
}

func (s *Screen) jump(j peg.Jump) bool {
	if s.game.Play(j) != nil {
		return false
	}
	s.changed()
	s.Sound("jump")
	s.Say(s.T("pegs.jumped", j.From, j.To, s.T("pegs.left", s.game.Board().Pegs())))
	if score := s.score(); score != nil {
		s.Say(s.T("common.sentences", s.verdict(*score), s.T("pegs.rating", s.T(score.rating(s.puzzle.Goal)))))
		s.Sound(map[bool]string{true: "win", false: "lose"}[score.Won])
	}
	return true
}

// rewind takes jumps back until that many are left. Redo brings them back, so
// even a restart loses nothing.
func (s *Screen) rewind(jumps int) {
	for range len(s.game.Jumps()) - jumps {
		s.game.Undo()
	}
	s.changed()
	s.Say(s.T("pegs.left", s.game.Board().Pegs()))
}

func (s *Screen) undo()    { s.rewind(len(s.game.Jumps()) - 1) }
func (s *Screen) restart() { s.rewind(0) }

func (s *Screen) redo() {
	if undone := s.game.Undone(); len(undone) > 0 {
		s.jump(undone[0])
	}
}

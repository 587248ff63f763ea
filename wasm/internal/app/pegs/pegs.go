// Package pegs is the screen for peg solitaire.
package pegs

import (
	"slices"

	"stonepeg/engine/peg"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
)

// A Screen holds the layouts, and the game on the board.
type Screen struct {
	*shell.Shell
	layouts  store.Shelf[stored]
	places   store.Shelf[place]
	dailies  store.Shelf[stored]
	drafts   store.Shelf[draft]
	progress store.Shelf[progress]

	classics, course, own []*puzzle
	daily                 *puzzle // the latest made, or nil
	dailyTask             task.Slot
	shown                 int                // how many of the player's own are listed
	wholeCourse           bool               // is listed, and not just the lessons at hand
	bests                 map[string]results // by puzzle key, as far as they have been read

	puzzle *puzzle
	game   *peg.Game
	help   help
	held   *scene.Cell
	again  bool // the press began on the peg that was already held

	coach      coach
	inspection task.Slot
	editor     *editor // nil while a game is on the board
}

// A place is the layout on the board, and whether the coach is watching.
type place struct {
	stored
	Coach bool `json:"coach,omitempty"`
}

// New makes the screen; Enter reads what is stored.
func New(sh *shell.Shell) *Screen {
	s := &Screen{
		Shell: sh, shown: tilesAtOnce,
		layouts:  store.NewShelf[stored](sh.Store, "layout/v1"),
		places:   store.NewShelf[place](sh.Store, "pegs/v1"),
		dailies:  store.NewShelf[stored](sh.Store, "daily/v1"),
		drafts:   store.NewShelf[draft](sh.Store, "draft/v1"),
		progress: store.NewShelf[progress](sh.Store, "progress/v1"),
	}
	s.layouts.RestoreBy(s.restoreLayouts)
	s.progress.RestoreJoining(joinProgress)
	return s
}

// Enter takes up the layout that was on the board, or the draft in the editor.
func (s *Screen) Enter() {
	s.load()
	place, _ := s.places.Load("")
	if s.coach.on = place.Coach; s.puzzle != nil {
		place.stored = toStored(s.puzzle.Layout)
	}
	all := s.all()
	s.open(all[max(0, slices.IndexFunc(all, func(p *puzzle) bool { return toStored(p.Layout) == place.stored }))])
	if draft, ok := s.drafts.Load(""); ok && draft.Open {
		s.edit(draft)
	}
	s.fetchDaily(false)
}

// Leave stops the thinking, and the showing of a solution.
func (s *Screen) Leave() {
	s.coach.forget()
	s.dailyTask.Stop()
	s.inspection.Stop()
	s.editor = nil
}

// open puts a layout on the board, as it was left.
func (s *Screen) open(p *puzzle) {
	s.puzzle, s.held, s.help = p, nil, unaided
	s.game, _ = peg.NewGame(p.Board)
	if saved, ok := s.progress.Load(p.key); ok && saved.Rows == p.Board.String() {
		s.game, _ = saved.game()
		s.help = saved.Help
	}
	s.inspect(p)
	s.watch()
}

func (s *Screen) savePlace() { s.places.Save("", place{toStored(s.puzzle.Layout), s.coach.on}) }

// choose opens a layout, from its start if its last game is over.
func (s *Screen) choose(p *puzzle) {
	s.shelveDraft()
	s.open(p)
	s.savePlace()
	if s.score() != nil {
		s.restart()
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

func (s *Screen) best(p *puzzle) results {
	best, ok := s.bests[p.key]
	if !ok {
		saved, _ := s.progress.Load(p.key)
		best, s.bests[p.key] = saved.results, saved.results
	}
	return best
}

// changed follows every change to the game.
func (s *Screen) changed() {
	s.held = nil
	s.save()
	s.watch()
}

func (s *Screen) save() {
	saved, _ := s.progress.Load(s.puzzle.key)
	saved.Rows, saved.Help = s.puzzle.Board.String(), s.help
	saved.record(s.score(), s.help)
	saved.Jumps, saved.Undone = peg.FormatJumps(slices.Concat(s.game.Jumps(), s.game.Undone())), len(s.game.Undone())
	s.progress.Save(s.puzzle.key, saved)
	s.bests[s.puzzle.key] = saved.results
}

func (s *Screen) jump(j peg.Jump, byHand bool) bool {
	if s.game.Play(j) != nil {
		return false
	}
	if s.help == restarted && byHand {
		s.help = unaided
		s.game, _ = peg.NewGame(s.puzzle.Board, j) // with nothing to redo
	} else if s.help == restarted {
		s.help = helped
	}
	s.changed()
	s.Sound("jump")
	s.Say(s.T("pegs.jumped", j.From, j.To, s.T("pegs.left", s.game.Board().Pegs())))
	if score := s.score(); score != nil {
		s.Say(s.T("common.sentences", s.verdict(*score), s.rating(*score)))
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

func (s *Screen) undo() { s.rewind(len(s.game.Jumps()) - 1) }

func (s *Screen) restart() {
	if s.help == helped {
		s.help = restarted
	}
	s.rewind(0)
}

func (s *Screen) redo() {
	if undone := s.game.Undone(); len(undone) > 0 {
		s.jump(undone[0], false)
	}
}

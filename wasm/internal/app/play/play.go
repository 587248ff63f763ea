// Package play is the screen for Gomoku on this device: against the computer,
// or between two players.
package play

import (
	"cmp"
	"reflect"
	"slices"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/task"
)

// Friends leads to a game by link.
type Friends interface {
	Invite()
	PasteInvite()
}

// A Screen holds the game on the board.
type Screen struct {
	*shell.Shell
	Friends Friends
	Review  func(id string)

	table   *stones.Table
	games   store.Shelf[archive.Entry]
	places  store.Shelf[place]
	records store.Shelf[record]

	place place
	entry archive.Entry
	saved archive.Entry // as last read or written, to tell when another tab has moved
	game  *gomoku.Game

	thinking task.Slot
	failed   bool // the worker did not answer
	hint     *gomoku.Point
}

// A place is where the player was: the game on the board, and what they last
// chose for a new one.
type place struct {
	Game string  `json:"game"`
	Next choices `json:"next"`
}

func (p place) Check() error { return p.Next.entry(gomoku.Black).Check() }

// New opens the saved game, or on a first visit, one against the computer.
func New(sh *shell.Shell) *Screen {
	s := &Screen{Shell: sh, games: archive.Shelf(sh), places: store.NewShelf[place](sh.Store, "gomoku/v1")}
	s.records = store.NewShelf[record](sh.Store, "record/v1")
	s.records.RestoreJoining(record.join)
	s.table = stones.NewTable(sh, s)
	var ok bool
	if s.place, ok = s.places.Load(""); !ok {
		s.place.Next = firstChoices
	}
	return s
}

// Enter takes up the saved game, which may have changed or gone meanwhile.
func (s *Screen) Enter() {
	if entry, ok := s.games.Load(s.place.Game); ok && entry.Resumable() {
		s.open(s.place.Game, entry)
	} else {
		s.open(s.NewID(), s.nextGame())
	}
	s.think()
}

// Leave stops the computer; it will think again on Enter.
func (s *Screen) Leave() { s.thinking.Stop() }

// Start makes entry the game to play, and shelves the one that was.
func (s *Screen) Start(entry archive.Entry) {
	id := s.NewID()
	entry.Played = s.Clock.Now().UnixMilli()
	s.games.Save(id, entry)
	lastID := s.place.Game
	last, had := s.games.Load(lastID)
	s.Resume(id)
	if had && len(last.Moves) > 0 && !last.Result(last.End()).Over {
		s.Notify(s.T("new.shelved"), s.Button("new.back", func() { s.Resume(lastID) }))
	}
}

// Resume makes a stored game the one to play, and shows it.
func (s *Screen) Resume(id string) {
	if last, ok := s.games.Load(s.place.Game); ok && last.Empty() && id != s.place.Game {
		s.games.Delete(s.place.Game)
	}
	s.place.Game = id
	s.places.Save("", s.place)
	s.Show(s)
	s.announcePosition()
}

func (s *Screen) open(id string, entry archive.Entry) {
	s.place.Game, s.entry, s.saved, s.game = id, entry, entry, entry.End()
	for range entry.Undone {
		s.game.Undo()
	}
	s.table.BothColours = entry.Mode == archive.Local
	s.table.Clear()
}

// changed follows every change to the game.
func (s *Screen) changed() {
	if stored, ok := s.games.Load(s.place.Game); ok && !reflect.DeepEqual(stored, s.saved) {
		s.place.Game = s.NewID() // another tab has played on in this game: keep both
	}
	s.entry.Moves, s.entry.Undone = slices.Concat(s.game.Moves(), s.game.Undone()), len(s.game.Undone())
	s.entry.Played = s.Clock.Now().UnixMilli()
	s.games.Save(s.place.Game, s.entry)
	s.saved, _ = s.games.Load(s.place.Game)
	s.places.Save("", s.place)
	s.table.Clear()
	s.think()
}

// Game is the game on the board.
func (s *Screen) Game() *gomoku.Game { return s.game }

func (s *Screen) result() gomoku.Result { return s.entry.Result(s.game) }

func (s *Screen) computersTurn() bool {
	return !s.playersTurnAt(len(s.game.Moves())) && !s.result().Over
}

// MayPlay is false once the game is over, and while the computer thinks.
func (s *Screen) MayPlay() bool {
	return !s.result().Over && !s.computersTurn() && !s.choosing()
}

// Play places the next stone, the player's or the computer's.
func (s *Screen) Play(p gomoku.Point) {
	s.branch()
	if s.game.Play(p) != nil {
		return
	}
	stones.Announce(s.Shell, s.game)
	s.changed()
	if s.finish(); s.choosing() {
		s.Say(s.opening())
	}
}

// branch comes before anything new happens. If the player went back into a
// finished game, that is kept as it ended, and play goes on in a copy.
func (s *Screen) branch() {
	ended := s.entry
	s.entry.Helped = ended.Helped || ended.Undone > 0 && s.step() == gomoku.Settled
	if s.entry.Moves, s.entry.Undone = s.game.Moves(), 0; ended.Undone > 0 && ended.Result(ended.End()).Over {
		ended.Undone, s.entry.Ending, s.entry.Winner = 0, "", gomoku.None
		s.games.Save(s.place.Game, ended)
		s.place.Game = s.NewID()
	}
	s.game = s.entry.End()
}

func (s *Screen) announceResult() {
	if s.result().Over {
		s.entry.Celebrate(s.Shell, s.game)
	}
}

func (s *Screen) resign() {
	if s.result().Over {
		return
	}
	s.branch()
	s.entry.Ending, s.entry.Winner = archive.Resigned, cmp.Or(s.entry.Player, s.game.Turn()).Other()
	s.changed()
	s.finish()
}

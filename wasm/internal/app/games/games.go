// Package games is the screen that lists the player's Gomoku games.
package games

import (
	"cmp"
	"slices"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// atOnce is how many games are read for each "Show more", so that the list
// opens as quickly with thousands as with a few.
const atOnce = 30

// Places are where a game can be taken.
type Places struct {
	Resume  func(id string)
	Matches func() []view.Widget // those by link that are still going
}

// A Screen holds the part of the list that has been read.
type Screen struct {
	*shell.Shell
	places  Places
	games   store.Shelf[archive.Entry]
	unread  []string // ids, oldest first
	items   []item
	matches []view.Widget
}

type item struct {
	id      string
	entry   archive.Entry
	result  gomoku.Result
	picture view.Picture
}

// New makes the screen; Enter reads the list.
func New(sh *shell.Shell, places Places) *Screen {
	return &Screen{Shell: sh, places: places, games: archive.Shelf(sh)}
}

// Enter reads the latest games.
func (s *Screen) Enter() {
	s.unread, s.items, s.matches = s.games.IDs(), nil, s.places.Matches()
	s.readMore()
}

// Leave lets the list go.
func (s *Screen) Leave() { s.items = nil }

func (s *Screen) readMore() {
	for want := len(s.items) + atOnce; len(s.items) < want && len(s.unread) > 0; {
		id := s.unread[len(s.unread)-1]
		s.unread = s.unread[:len(s.unread)-1]
		if entry, ok := s.games.Load(id); ok && !entry.Empty() {
			game := entry.End()
			s.items = append(s.items, item{id, entry, entry.Result(game), stones.Thumbnail(game)})
		}
	}
}

func (s *Screen) delete(gone item) {
	s.games.Delete(gone.id)
	s.items = slices.DeleteFunc(s.items, func(other item) bool { return other.id == gone.id })
	s.Notify(s.T("games.deleted"), s.Button("common.undo", func() {
		s.games.Save(gone.id, gone.entry)
		s.items = append(s.items, gone)
		slices.SortFunc(s.items, func(a, b item) int { return cmp.Compare(b.id, a.id) })
	}))
}

// Help says what the list is.
func (s *Screen) Help() { s.Explain("nav.games", "help.games") }

// View shows the list.
func (s *Screen) View() view.Screen {
	entries := make([]view.Widget, len(s.items))
	for i, item := range s.items {
		entries[i] = view.In(view.Entry, s.tile(item), s.Button("common.delete", func() { s.delete(item) }))
	}
	return view.Screen{Panel: []view.Widget{
		view.If(len(s.matches) > 0, s.Text(view.Heading, "games.matches")),
		view.If(len(s.matches) > 0, view.In(view.List, s.matches...)),
		s.Text(view.Heading, "nav.games"),
		view.If(len(entries) == 0, view.In(view.Card, s.Text(view.Quiet, "games.none"))),
		view.In(view.List, entries...),
		view.If(len(s.unread) > 0, view.In(view.Row, s.Button("common.more", s.readMore))),
	}}
}

func (s *Screen) tile(item item) view.Tile {
	entry := item.entry
	when := time.UnixMilli(entry.Played).Format("2006-01-02 15:04")
	opponent := cmp.Or(entry.Opponent, s.T("mode."+entry.Mode.String()))
	if entry.Mode == archive.Computer {
		opponent = s.T("games.computer", s.T("level."+entry.Level.String()))
	}
	return view.Tile{
		Picture: item.picture,
		Title:   opponent + " · " + s.outcome(item),
		Detail:  stones.Rules(s.Shell, entry.Setup(), entry.Swap2) + " · " + s.T("games.moves", len(entry.Moves)) + " · " + when,
		Choose:  func() { s.places.Resume(item.id) },
	}
}

func (s *Screen) outcome(item item) string {
	switch winner, player := item.result.Winner, item.entry.Player; {
	case !item.result.Over:
		return s.T("games.unfinished")
	case item.entry.Ending == archive.Abandoned:
		return s.T("result.no-result")
	case winner == gomoku.None || player == gomoku.None:
		return s.T("result." + winner.String())
	case winner == player:
		return s.T("games.won")
	}
	return s.T("games.lost")
}

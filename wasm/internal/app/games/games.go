// Package games is the screen that lists the player's Gomoku games.
package games

import (
	"cmp"
	"slices"
	"strings"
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
	Study   func(id string, review bool)
	Analyse func(*gomoku.Game)
	Layouts func(file string)    // takes a CHESS.INI that was dropped here
	Backup  func(file []byte)    // and a backup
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

func (i item) unfinished() bool { return i.entry.Resumable() && !i.result.Over }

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
		entries[i] = view.In(view.Entry, s.tile(item), s.Button("study.more", func() { s.openMore(item) }))
	}
	return view.Screen{Panel: []view.Widget{
		view.If(len(s.matches) > 0, s.Text(view.Heading, "games.matches")),
		view.If(len(s.matches) > 0, view.In(view.List, s.matches...)),
		s.Text(view.Heading, "nav.games"),
		view.If(len(entries) == 0, view.In(view.Card, s.Text(view.Quiet, "games.none"))),
		view.In("list games", entries...),
		view.If(len(s.unread) > 0, view.In(view.Row, s.Button("common.more", s.readMore))),
	}, Footer: []view.Widget{s.Button("ini.import", s.openImport), s.Button("mode.analysis", func() {
		s.places.Analyse(archive.Playable(gomoku.Setup{Size: gomoku.DefaultSize}, nil))
	})}}
}

func (s *Screen) openMore(item item) {
	s.Open(func() view.Dialog {
		return view.Dialog{Title: s.tile(item).Title, Body: []view.Widget{
			view.If(item.unfinished(), s.Button("games.resume", s.Closing(func() { s.places.Resume(item.id) }))),
			s.Button("games.replay", s.Closing(func() { s.places.Study(item.id, false) })),
			s.Button("review.start", s.Closing(func() { s.places.Study(item.id, true) })).When(len(item.entry.Moves) > 0),
			s.Button("ini.export", func() { archive.Export(s.Shell, item.entry.Tree(s.Shell), item.entry.End()) }),
			s.Button("common.delete", s.Closing(func() { s.delete(item) })),
		}}
	})
}

// open resumes a game that can go on, and replays any other.
func (s *Screen) open(item item) {
	if item.unfinished() {
		s.places.Resume(item.id)
	} else {
		s.places.Study(item.id, false)
	}
}

func (s *Screen) tile(item item) view.Tile {
	entry := item.entry
	facts := []string{s.T("games.moves", len(entry.Moves)), time.UnixMilli(entry.Played).Format("2006-01-02 15:04")}
	return view.Tile{
		Picture: item.picture,
		Title:   strings.TrimSuffix(entry.Against(s.Shell)+" · "+s.outcome(item), " · "),
		Detail:  stones.Rules(s.Shell, entry.Setup(), entry.Swap2) + "\n" + strings.Join(facts, " · "),
		Choose:  func() { s.open(item) },
	}
}

func (s *Screen) outcome(item item) string {
	switch winner, player := item.result.Winner, item.entry.Player; {
	case !item.result.Over && item.entry.Mode == archive.Analysis:
		return ""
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

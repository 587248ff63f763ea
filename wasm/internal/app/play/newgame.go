package play

import (
	"cmp"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/view"
)

// choices are what the New game dialog asks.
type choices struct {
	Mode archive.Mode `json:"mode"`
	stones.Terms
	Level  level.Level   `json:"level"`
	Colour gomoku.Colour `json:"colour"` // None draws lots; under Swap2, Black opens
}

var firstChoices = choices{archive.Computer, stones.Terms{Size: gomoku.DefaultSize}, level.Casual, gomoku.Black}

func (c choices) entry(lot gomoku.Colour) archive.Entry {
	entry := archive.Entry{Mode: c.Mode, Terms: c.Terms}
	if c.Mode == archive.Computer {
		entry.Level, entry.Player = c.Level, cmp.Or(c.Colour, lot)
	}
	if c.Swap2 && entry.Player == gomoku.White {
		entry.Seat = gomoku.Responder
	}
	return entry
}

func (s *Screen) nextGame() archive.Entry {
	return s.place.Next.entry(gomoku.Black + gomoku.Colour(s.Random.IntN(2)))
}

// NewGame opens the dialog that starts a game.
func (s *Screen) NewGame() {
	next := s.place.Next
	s.Open(func() view.Dialog {
		modes := view.Options([]archive.Mode{archive.Computer, archive.Local}, next.Mode,
			shell.Named[archive.Mode](s.Shell, "mode."), func(mode archive.Mode) { next.Mode = mode })
		levels := view.Options(level.All(), next.Level,
			func(l level.Level) string { return archive.LevelName(s.Shell, l) }, func(l level.Level) { next.Level = l })
		computer := next.Mode == archive.Computer
		body := []view.Widget{
			view.Choice{Label: s.T("new.opponent"), Options: modes},
			view.If(computer, view.Choice{Label: s.T("new.level"), Options: levels, Menu: true}),
			view.If(computer, s.Text(view.Quiet, "common.sentences", s.T("level.about."+next.Level.String()), s.describeRecord(next.Level))),
			view.If(computer, next.Colours(s.Shell, next.Colour, func(c gomoku.Colour) { next.Colour = c })),
		}
		return view.Dialog{
			Title: s.T("new.game"),
			Body:  append(body, next.Fields(s.Shell, func(terms stones.Terms) { next.Terms = terms })...),
			Buttons: []view.Widget{s.Button("invite.paste", s.Friends.PasteInvite), s.Primary("new.start", s.Closing(func() {
				s.place.Next = next
				s.Start(s.nextGame())
			}))},
		}
	})
}

// playAgain starts a game like the one that has ended, at a level.
func (s *Screen) playAgain(l level.Level) {
	again := choices{s.entry.Mode, s.entry.Terms, l, s.entry.Player}
	if again.Swap2 {
		again.Colour = gomoku.Black + gomoku.Colour(s.entry.Seat)
	}
	s.place.Next.Level = cmp.Or(l, s.place.Next.Level)
	s.Start(again.entry(gomoku.Black))
}

// Continue plays on from a position against the computer. The player has the
// side to move.
func (s *Screen) Continue(game *gomoku.Game) {
	if s.refuses(game) {
		return
	}
	entry := archive.EntryOf(archive.Computer, game)
	entry.Level, entry.Player, entry.Helped = s.place.Next.Level, game.Turn(), !entry.Empty()
	s.Start(entry)
}

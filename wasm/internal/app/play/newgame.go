package play

import (
	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/view"
)

// choices are what the New game dialog asks.
type choices struct {
	Mode archive.Mode `json:"mode"`
	stones.Terms
	Colour gomoku.Colour `json:"colour"` // None draws lots
}

func (c choices) entry(player gomoku.Colour) archive.Entry {
	entry := archive.Entry{Mode: c.Mode, Terms: c.Terms}
	if c.Mode == archive.Computer {
		entry.Player = player
	}
	return entry
}

func (s *Screen) nextGame() archive.Entry {
	player := s.place.Next.Colour
	if player == gomoku.None {
		player = gomoku.Black + gomoku.Colour(s.Random.IntN(2))
	}
	return s.place.Next.entry(player)
}

// NewGame opens the dialog that starts a game.
func (s *Screen) NewGame() {
	next := s.place.Next
	s.Open(func() view.Dialog {
		modes := view.Options([]archive.Mode{archive.Computer, archive.Local}, next.Mode,
			shell.Named[archive.Mode](s.Shell, "mode."), func(mode archive.Mode) { next.Mode = mode })
		body := []view.Widget{
			view.Choice{Label: s.T("new.opponent"), Options: modes},
			view.If(next.Mode == archive.Computer, next.Colours(s.Shell, next.Colour, func(c gomoku.Colour) { next.Colour = c })),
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

// playAgain starts a game like the one that has ended.
func (s *Screen) playAgain() {
	s.Start(choices{Mode: s.entry.Mode, Terms: s.entry.Terms}.entry(s.entry.Player))
}

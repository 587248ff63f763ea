package play

import (
	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/view"
)

// Help says how to play.
func (s *Screen) Help() { stones.Help(s.Shell) }

// View shows the game.
func (s *Screen) View() view.Screen {
	far, near := s.players()
	screen := s.table.Screen()
	if s.hint != nil {
		screen.Scene.Marks = append(screen.Scene.Marks, scene.Mark{Cell: stones.CellOf(s.game, *s.hint), Tone: scene.Good})
		near.Detail = s.T("play.hinted", *s.hint)
	}
	screen.Above = []view.Widget{far}
	screen.Panel = []view.Widget{
		s.table.Typing(),
		near,
		view.In(view.Row,
			s.Button("play.undo", s.undo).When(s.undoTarget() >= 0),
			s.Button("play.redo", s.redo).When(len(s.game.Undone()) > 0),
			s.Button("play.hint", s.askHint).When(s.canHint()),
			s.Button("play.resign", func() { s.Confirm("play.resign-sure", "play.resign", s.resign) }).
				When(!s.result().Over && !s.entry.Empty())),
		s.prompt(), // below the buttons, which must not move from under a repeated click
		s.table.Moves(stones.Rules(s.Shell, s.game.Setup(), s.entry.Swap2), s.goTo),
	}
	screen.Footer = s.table.Footer(s.Button("new.game", s.NewGame), s.Primary("invite.friend", s.Friends.Invite))
	return screen
}

// players are the cards of the two sides. The player's own is the near one.
func (s *Screen) players() (far, near view.Player) {
	if s.entry.Mode == archive.Local {
		return s.side(gomoku.White), s.side(gomoku.Black)
	}
	far, near = s.side(s.entry.Player.Other()), s.side(s.entry.Player)
	far.Name, far.Detail, near.Name = s.T("mode.computer"), archive.LevelName(s.Shell, s.entry.Level), s.T("play.you")
	if s.step() != gomoku.Settled {
		far.Colour, near.Colour, near.Detail = gomoku.None, gomoku.None, ""
		far.Active, near.Active = s.computersTurn(), !s.computersTurn()
	}
	if far.Active && !s.failed {
		far.Detail = s.T("play.thinking")
	}
	return far, near
}

func (s *Screen) side(colour gomoku.Colour) view.Player {
	card := view.Player{Colour: colour, Name: s.T("side." + colour.String())}
	if card.Active = s.game.Turn() == colour && !s.result().Over; card.Active {
		card.Detail = s.table.Turn()
	}
	return card
}

func (s *Screen) prompt() view.Widget {
	switch {
	case s.failed:
		return view.In(view.Prompt, s.Text(view.Bad, "worker.failed"), view.In(view.Row, s.Primary("common.retry", s.think)))
	case s.result().Over:
		title, why := s.entry.Verdict(s.Shell, s.game)
		return view.In(view.Prompt, view.Text{Style: view.Title, Text: title}, view.Text{Text: why},
			s.afterwards())
	case s.step() != gomoku.Settled:
		return stones.Swap2Prompt(s.Shell, s.opening(), s.step(), !s.computersTurn(), s.choose)
	}
	return nil
}

// afterwards offers a review, another game, and after a win, a harder one.
func (s *Screen) afterwards() view.Widget {
	now := s.entry.Level
	won := s.entry.Mode == archive.Computer && s.result().Winner == s.entry.Player
	return view.In(view.Row,
		s.Button("review.start", func() { s.Review(s.place.Game) }).When(len(s.entry.Moves) > 0),
		view.If(won && now < level.Champion, s.Button("play.harder", func() { s.playAgain(now + 1) })),
		s.Primary("play.again", func() { s.playAgain(now) }))
}

package play

import (
	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/app/stones"
)

// step is what the opening waits for. A game without Swap2 is settled from the start.
func (s *Screen) step() gomoku.Step {
	if !s.entry.Swap2 {
		return gomoku.Settled
	}
	_, step := s.entry.Choices.Next(len(s.game.Moves()))
	return step
}

func (s *Screen) choosing() bool {
	return s.step() == gomoku.ChooseOrAdd || s.step() == gomoku.ChooseColour
}

// choose makes the next choice, the player's or the computer's.
func (s *Screen) choose(choice gomoku.Choice) {
	choices, err := s.entry.Choices.Choose(len(s.game.Moves()), choice)
	if err != nil {
		return
	}
	s.branch()
	if s.entry.Choices = choices; s.step() == gomoku.Settled && s.entry.Mode == archive.Computer {
		s.entry.Player = choices.Colour(s.entry.Seat)
	}
	s.changed()
	if s.step() == gomoku.Settled {
		s.Notify(s.opening())
	} else {
		s.Say(s.opening())
	}
}

// opening says where the opening stands.
func (s *Screen) opening() string {
	if s.step() == gomoku.Settled && s.entry.Mode == archive.Local {
		return s.T("swap2.agreed")
	}
	return stones.Swap2Text(s.Shell, s.step(), !s.computersTurn(), s.entry.Player)
}

// firstUndoable is the number of stones that choices have been made on. They stay.
func (s *Screen) firstUndoable() int { return [...]int{0, 3, 5}[len(s.entry.Choices)] }

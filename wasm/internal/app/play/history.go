package play

import (
	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/archive"
)

// playersTurnAt reports whether the player is to move after that many moves.
func (s *Screen) playersTurnAt(moves int) bool {
	switch seat, _ := s.entry.Choices.Next(moves); {
	case s.entry.Mode != archive.Computer:
		return true
	case s.entry.Swap2:
		return seat == s.entry.Seat
	}
	return s.game.Mover(moves) == s.entry.Player
}

// undoTarget is the number of moves at the player's last turn, or -1.
func (s *Screen) undoTarget() int {
	for moves := len(s.game.Moves()) - 1; moves >= s.firstUndoable(); moves-- {
		if s.playersTurnAt(moves) {
			return moves
		}
	}
	return -1
}

func (s *Screen) undo() { s.goTo(s.undoTarget()) }

func (s *Screen) redo() { s.goTo(len(s.game.Moves()) + 1) }

// goTo shows the game after that many moves. It does not stop at the computer's
// turn, since a new reply would replace the moves that follow.
func (s *Screen) goTo(moves int) {
	for range len(s.game.Moves()) - max(moves, s.firstUndoable()) {
		s.game.Undo()
	}
	for at := len(s.game.Moves()); len(s.game.Undone()) > 0 && (at < moves || !s.playersTurnAt(at)); at++ {
		s.game.Redo()
	}
	s.changed()
	s.announcePosition()
}

// announcePosition follows a leap to another move or another game.
func (s *Screen) announcePosition() {
	switch moves, side := len(s.game.Moves()), s.T("side."+s.game.Turn().String()); {
	case s.result().Over:
		s.announceResult()
	case s.step() != gomoku.Settled:
		s.Say(s.opening())
	case moves == 0:
		s.Say(s.T("play.at-start", side))
	default:
		s.Say(s.T("play.at-move", moves, side))
	}
}

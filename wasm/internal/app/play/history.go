package play

import "stonepeg/wasm/internal/app/archive"

// playersTurnAt reports whether the player is to move after that many moves.
func (s *Screen) playersTurnAt(moves int) bool {
	return s.entry.Mode != archive.Computer || s.game.Mover(moves) == s.entry.Player
}

// undoTarget is the number of moves at the player's last turn, or -1.
func (s *Screen) undoTarget() int {
	moves := len(s.game.Moves()) - 1
	for moves >= 0 && !s.playersTurnAt(moves) {
		moves--
	}
	return moves
}

func (s *Screen) undo() { s.goTo(s.undoTarget()) }

func (s *Screen) redo() { s.goTo(len(s.game.Moves()) + 1) }

// goTo shows the game after that many moves. It does not stop at the computer's
// turn, since a new reply would replace the moves that follow.
func (s *Screen) goTo(moves int) {
	for len(s.game.Moves()) > moves && s.game.Undo() {
	}
	for (len(s.game.Moves()) < moves || !s.playersTurnAt(len(s.game.Moves()))) && s.game.Redo() {
	}
	s.changed()
	s.Say(s.T("play.at-move", len(s.game.Moves()), s.T("side."+s.game.Turn().String())))
	s.announceResult()
}

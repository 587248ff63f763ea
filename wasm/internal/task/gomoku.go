package task

import "stonepeg/engine/gomoku"

// A Position is a Gomoku game so far.
type Position struct {
	Setup gomoku.Setup
	Moves []gomoku.Point
}

// At is the position that a game has reached.
func At(game *gomoku.Game) Position { return Position{game.Setup(), game.Moves()} }

// Move asks for the computer's move.
const Move Kind[MoveRequest, gomoku.Point] = "move"

// A MoveRequest is a position to move in.
type MoveRequest struct {
	Position
	Seed uint64
}

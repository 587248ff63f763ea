package task

import (
	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
)

// A Position is a Gomoku game so far.
type Position struct {
	Setup gomoku.Setup
	Moves []gomoku.Point
}

// At is the position that a game has reached.
func At(game *gomoku.Game) Position { return Position{game.Setup(), game.Moves()} }

// Unfinished replays the position, which must have a move left to play.
func (p Position) Unfinished() (*gomoku.Game, error) {
	game, err := gomoku.NewGame(p.Setup, p.Moves...)
	if err == nil && game.Result().Over {
		return nil, gomoku.ErrOver
	}
	return game, err
}

// Move asks for the computer's move.
const Move Kind[MoveRequest, MoveReply] = "move"

// A MoveRequest is a position to move in.
type MoveRequest struct {
	Position
	Level   level.Level
	Seed    uint64
	Swap2   bool
	Choices gomoku.Swap2
}

// A MoveReply is a stone, unless Swap2 calls for a choice.
type MoveReply struct {
	Point  gomoku.Point
	Choice *gomoku.Choice
}

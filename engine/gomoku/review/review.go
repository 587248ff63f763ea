// Package review is what package ai says of the moves of a game. It stands apart
// so that a program can show a review without linking the engine.
package review

import "stonepeg/engine/gomoku"

// A Fault is what was wrong with a move.
type Fault uint8

// The faults. The last two are proved.
const (
	NoFault    Fault = iota
	Mistake          // it gave away much of the player's chances
	MissedWin        // the player could have won by force
	AllowedWin       // it let the opponent win by force
)

// A Judgement is the verdict on one move.
type Judgement struct {
	Number        int     // of the move, from 1
	Before, After float64 // the winning chances of the player who made it
	Fault         Fault
	Better        gomoku.Point // unless there was no fault
	// Line is the win that was missed, in place of the move. For the other
	// faults it is how the opponent goes on after the move.
	Line []gomoku.Point
}

package gomoku

import (
	"fmt"
	"slices"
)

// A Setup is where a game starts: usually an empty board.
type Setup struct {
	Size         int
	Rule         Rule
	Black, White []Point // stones that stand before the first move
	Turn         Colour  // who moves first; None means Black
}

// A Result says whether and how the board has decided a game. Resigning and
// running out of time belong to whoever holds the game.
type Result struct {
	Over   bool
	Winner Colour  // None in a draw
	Line   []Point // the winning stones, in order
}

// A MoveError says which stone could not be played, and why.
type MoveError struct {
	Number int // from 1; 0 for a stone of the set-up
	Point  Point
	Err    error
}

func (e *MoveError) Error() string {
	if e.Number == 0 {
		return fmt.Sprintf("set-up stone %v: %v", e.Point, e.Err)
	}
	return fmt.Sprintf("move %d, %v: %v", e.Number, e.Point, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// A Game is a set-up and the moves since. Undone moves are kept for Redo until
// another is played in their place.
type Game struct {
	setup  Setup
	board  Board
	moves  []Point
	played int
	result Result
}

// NewGame sets up a board and plays the moves on it.
func NewGame(setup Setup, moves ...Point) (*Game, error) {
	if setup.Rule > Renju {
		return nil, ErrRule
	}
	if setup.Size < MinSize || setup.Size > MaxSize || setup.Rule == Renju && setup.Size != DefaultSize {
		return nil, ErrSize
	}
	if setup.Turn != White {
		setup.Turn = Black
	}
	g := &Game{setup: setup, board: Board{size: setup.Size, rule: setup.Rule}}
	for i, p := range slices.Concat(setup.Black, setup.White) {
		if err := g.board.vacant(p); err != nil {
			return nil, &MoveError{0, p, err}
		}
		g.board.set(p, Black)
		if i >= len(setup.Black) {
			g.board.set(p, White)
		}
	}
	g.judge(slices.Concat(setup.Black, setup.White)...)
	for i, p := range moves {
		if err := g.Replay(p); err != nil {
			return nil, &MoveError{i + 1, p, err}
		}
	}
	return g, nil
}

// Setup is where the game started.
func (g *Game) Setup() Setup { return g.setup }

// Board is a copy of the position.
func (g *Game) Board() *Board {
	board := g.board
	return &board
}

// Moves are the moves on the board, in order.
func (g *Game) Moves() []Point { return slices.Clone(g.moves[:g.played]) }

// Undone are the moves that Redo would play again, in order.
func (g *Game) Undone() []Point { return slices.Clone(g.moves[g.played:]) }

// Mover is the side that plays the move with index i, counting from 0.
func (g *Game) Mover(i int) Colour {
	if i%2 == 0 {
		return g.setup.Turn
	}
	return g.setup.Turn.Other()
}

// Turn is the side to move.
func (g *Game) Turn() Colour { return g.Mover(g.played) }

// Result is how the game stands.
func (g *Game) Result() Result { return g.result }

// Play puts a stone on p for the side to move, or says why it cannot.
func (g *Game) Play(p Point) error {
	if p == Pass {
		return ErrOffBoard
	}
	return g.Replay(p)
}

// Replay is Play for the moves of a record, which may be a Pass.
func (g *Game) Replay(p Point) error {
	if g.result.Over {
		return ErrOver
	}
	if p != Pass {
		if err := g.board.Check(p, g.Turn()); err != nil {
			return err
		}
		g.board.set(p, g.Turn())
	}
	if g.played == len(g.moves) || g.moves[g.played] != p {
		g.moves = append(g.moves[:g.played], p)
	}
	g.played++
	g.judge(p)
	return nil
}

// Undo takes the last move back, and reports whether there was one.
func (g *Game) Undo() bool {
	if g.played == 0 {
		return false
	}
	g.played--
	if p := g.moves[g.played]; p != Pass {
		g.board.set(p, None)
	}
	g.result = Result{}
	return true
}

// Redo plays the last undone move again, and reports whether there was one.
func (g *Game) Redo() bool {
	return g.played < len(g.moves) && g.Replay(g.moves[g.played]) == nil
}

// judge ends the game if a new stone made five, or the next cannot be played.
func (g *Game) judge(stones ...Point) {
	for _, p := range stones {
		if p == Pass {
			continue
		}
		if five := g.board.five(p, g.board.At(p)); five != nil {
			g.result = Result{true, g.board.At(p), five}
			return
		}
	}
	g.result = Result{Over: !g.board.canPlay(g.Turn())}
}

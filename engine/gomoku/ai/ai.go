// Package ai plays Gomoku.
package ai

import (
	"math/rand/v2"

	"stonepeg/engine/gomoku"
)

// Classic chooses a move in an unfinished game. Different seeds vary the play.
func Classic(game *gomoku.Game, seed uint64) gomoku.Point {
	return classicMove(game.Board(), game.Turn(), rand.New(rand.NewPCG(seed, 0)))
}

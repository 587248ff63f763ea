// Package record reads and writes Gomoku games with their variations: move
// text, SGF, Piskvork's PSQ and RenLib's libraries.
package record

import (
	"slices"

	"stonepeg/engine/gomoku"
)

// A Record is a tree of moves. The sides take turns, starting with Setup.Turn,
// so where one moves twice the other has a gomoku.Pass between.
type Record struct {
	Setup        gomoku.Setup
	Black, White string // the players' names
	Root         *Node  // stands for the set-up, and has no move
}

// A Node is a move. Its first child is the main line.
type Node struct {
	Move     gomoku.Point
	Comment  string
	Parent   *Node
	Children []*Node
}

// New makes a record of one line.
func New(setup gomoku.Setup, moves ...gomoku.Point) *Record {
	r := &Record{Setup: setup, Root: new(Node)}
	node := r.Root
	for _, move := range moves {
		node = node.Add(move)
	}
	return r
}

// Add returns the child with that move, which is made if there is none.
func (n *Node) Add(move gomoku.Point) *Node {
	for _, child := range n.Children {
		if child.Move == move {
			return child
		}
	}
	n.Children = append(n.Children, &Node{Move: move, Parent: n})
	return n.Children[len(n.Children)-1]
}

// End is the last node of the main line from n.
func (n *Node) End() *Node {
	for len(n.Children) > 0 {
		n = n.Children[0]
	}
	return n
}

// Moves are those from the root to n.
func (n *Node) Moves() []gomoku.Point {
	var moves []gomoku.Point
	for ; n.Parent != nil; n = n.Parent {
		moves = append(moves, n.Move)
	}
	slices.Reverse(moves)
	return moves
}

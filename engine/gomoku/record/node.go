package record

import (
	"slices"

	"stonepeg/engine/gomoku"
)

// A Node is a move.
type Node struct {
	Move    gomoku.Point
	Comment string
	Parent  *Node

	children []*Node
	fold     *fold  // in place of the children, until they are asked for
	extra    string // other properties, kept as SGF: "RE[B+]LB[hh:A]"
}

// Children are the moves that follow, the main line first. Do not change the slice.
func (n *Node) Children() []*Node {
	n.unfold(true)
	return n.children
}

// Child is the child with that move, or nil.
func (n *Node) Child(move gomoku.Point) *Node {
	for _, child := range slices.Backward(n.Children()) { // files mostly return to the latest
		if child.Move == move {
			return child
		}
	}
	return nil
}

// Add returns the child with that move, which is made if there is none.
func (n *Node) Add(move gomoku.Point) *Node {
	child := n.Child(move)
	if child == nil {
		child = &Node{Move: move, Parent: n}
		n.children = append(n.children, child)
	}
	return child
}

// Cut takes n, which is not the root, out of the tree. Undo puts it back.
func (n *Node) Cut() (undo func()) {
	parent := n.Parent
	i := slices.Index(parent.children, n)
	parent.children = slices.Delete(parent.children, i, i+1)
	return func() { parent.children = slices.Insert(parent.children, min(i, len(parent.children)), n) }
}

// End is the last node of the main line from n.
func (n *Node) End() *Node {
	for len(n.Children()) > 0 {
		n = n.children[0]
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

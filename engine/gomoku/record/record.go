// Package record reads and writes Gomoku games with their variations: move
// text, SGF, Piskvork's PSQ and RenLib's libraries.
package record

import (
	"iter"
	"slices"

	"stonepeg/engine/gomoku"
)

// A Record is a tree of moves. The sides take turns, starting with Setup.Turn,
// so where one moves twice the other has a gomoku.Pass between.
type Record struct {
	Setup        gomoku.Setup
	Black, White string // the players' names
	Root         *Node  // stands for the set-up, and has no move

	// Warnings say where a file could not be taken at its word. Each wraps
	// ErrRuleChanged, ErrPlayedOn or ErrTruncated, and none comes twice.
	Warnings []*Error

	rules string // the rule as the file named it, which may say more: "Yamaguchi"

	// afterEnd holds the children of nodes that end the game. They cannot be
	// played, so only the writers see them.
	afterEnd map[*Node][]*Node
}

// A Node is a move. Its first child is the main line.
type Node struct {
	Move     gomoku.Point
	Comment  string
	Extra    string // other properties, kept as SGF: "RE[B+]LB[hh:A]"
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
	for _, child := range slices.Backward(n.Children) { // files mostly return to the latest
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

// children are those of n in the file.
func (r *Record) children(n *Node) []*Node {
	if len(n.Children) > 0 {
		return n.Children
	}
	return r.afterEnd[n]
}

// walk yields every node below the root twice, in file order: with true on the
// way down, and with false on the way back.
func (r *Record) walk() iter.Seq2[*Node, bool] {
	return func(yield func(*Node, bool) bool) {
		node, visited := r.Root, []int32{0} // how many children, at each depth
		for {
			depth := len(visited) - 1
			if children := r.children(node); int(visited[depth]) < len(children) {
				node = children[visited[depth]]
				visited[depth]++
				visited = append(visited, 0)
				if !yield(node, true) {
					return
				}
				continue
			}
			if depth == 0 || !yield(node, false) {
				return
			}
			node, visited = node.Parent, visited[:depth]
		}
	}
}

// first is the side that makes the first move.
func (r *Record) first() gomoku.Colour { return max(r.Setup.Turn, gomoku.Black) }

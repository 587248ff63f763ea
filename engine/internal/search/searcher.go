// Package search finds the best move: iterative-deepening alpha-beta, shaped by
// the learned policy, with a search for continuous fours at the leaves. It does
// not allocate, and with a limit on nodes alone it is deterministic.
package search

import (
	"context"
	"math/bits"
	"slices"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/internal/eval"
	"stonepeg/engine/internal/pattern"
	"stonepeg/engine/internal/position"
)

// Win, less the plies until the five, is the value of a won position.
const Win = 30000

const (
	decided   = Win - 1000
	maxHeight = 120
	maxDepth  = 63 * ply
)

// IsDecided reports whether a value is a win or a loss.
func IsDecided(value int) bool { return value >= decided || value <= -decided }

// A Move is a move at the root, with its value for the side to move.
type Move struct {
	Cell  position.Cell
	Value int

	bias     int // added to the value when moves are compared
	surprise int
	nodes    int
}

// A Result is how far a search has come. Best holds until the next search.
type Result struct {
	Best         []Move // as many as were asked for, the best first
	Depth, Nodes int
}

// A Searcher holds a search's memory. It is large: make one and use it again.
type Searcher struct {
	weights *eval.Weights
	nets    [3]*eval.Net
	table   table

	position position.Position
	eval     eval.Evaluator
	stack    [maxHeight + 1]moveList
	cells    [512]position.Cell
	roots    []Move
	history  [2][position.Cells]int32
	passed   bool

	ctx              context.Context //nolint:containedctx // only for the length of Run
	limits           Limits
	nodes, nextCheck int
	foursLeft        int
	stopped          bool
}

// New makes a Searcher whose table takes at most that many bytes.
func New(weights *eval.Weights, tableBytes int) *Searcher {
	s := &Searcher{weights: weights, roots: make([]Move, 0, position.MaxMoves)}
	s.Resize(tableBytes)
	return s
}

// Resize empties the table, and makes it take at most that many bytes.
func (s *Searcher) Resize(tableBytes int) {
	if pairs := 1 << (bits.Len(uint(max(tableBytes/16, 1))) - 1); pairs <= cap(s.table) {
		s.table = s.table[:pairs]
		clear(s.table)
	} else {
		s.table = make(table, pairs)
	}
}

// Set takes over the position of a game that is not over.
func (s *Searcher) Set(game *gomoku.Game) {
	s.position.Set(game)
	s.eval.Use(s.Net(game.Setup().Rule))
}

// Net is the Searcher's weights, laid out for a rule.
func (s *Searcher) Net(rule gomoku.Rule) *eval.Net {
	if s.nets[rule] == nil {
		s.nets[rule] = eval.NewNet(s.weights, rule)
	}
	return s.nets[rule]
}

// Run searches the position that was Set, and calls report, if it is not nil,
// after each depth. However soon it is stopped, it has a legal move.
func (s *Searcher) Run(ctx context.Context, limits Limits, report func(Result)) Result {
	s.ctx, s.limits, s.nodes, s.nextCheck, s.stopped = ctx, limits, 0, 0, false
	s.history = [2][position.Cells]int32{}
	s.listRoots()
	result := Result{Best: s.roots[:min(max(limits.Lines, 1), len(s.roots))]}
	var pace pace
	for depth := ply; depth <= maxDepth && s.roots[0].Value != Win-1; depth += pStep {
		for line := range result.Best {
			s.aspire(line, depth)
		}
		slices.SortStableFunc(result.Best, func(a, b Move) int { return shift(b.Value, b.bias) - shift(a.Value, a.bias) })
		if result.Nodes = s.nodes; s.stopped {
			break
		}
		if result.Depth = depth / ply; report != nil {
			report(result)
		}
		if s.enough(&pace, result) {
			break
		}
	}
	return result
}

// listRoots lists the legal moves that are worth a look, the likeliest first.
func (s *Searcher) listRoots() {
	p := &s.position
	me := p.Turn()
	cells, value := s.cells[:0], 0
	if p.Stones() == 0 {
		cells = append(cells, p.Centre())
	} else if five := p.Find(me, pattern.Five); five != position.None {
		cells, value = append(cells, five), Win-1
	} else if block, _ := p.Block(); block != position.None {
		cells = append(cells, block)
	} else {
		cells, _ = p.Candidates(cells)
	}
	if cells = p.Legal(cells); len(cells) == 0 {
		cells = p.Legal(p.All(cells)) // all is lost, but a move must be made
	}
	m := &s.stack[0]
	best := s.eval.Policy(p, cells, &m.rated).Policy()
	slices.Sort(m.rated[:len(cells)])
	s.roots = s.roots[:0]
	for _, r := range slices.Backward(m.rated[:len(cells)]) {
		move := Move{Cell: r.Cell(), Value: value, surprise: best - r.Policy()}
		if s.limits.Bias != nil {
			move.bias = s.limits.Bias(move.Cell)
		}
		s.roots = append(s.roots, move)
	}
}

// aspire finds the best of the moves from line on. It first tries a narrow
// window round the last value, and widens it as needed.
func (s *Searcher) aspire(line, depth int) {
	alpha, beta, width := -Win, Win, pAsp
	if last := s.roots[line].Value; depth > 3*ply && !IsDecided(last) {
		alpha, beta = last-width, last+width
	}
	for !s.stopped {
		value := s.searchRoots(s.roots[line:], alpha, beta, depth)
		if width *= 2; IsDecided(value) {
			width = 2 * Win
		}
		switch {
		case value <= alpha:
			alpha = max(value-width, -Win)
		case value >= beta:
			beta = min(value+width, Win)
		default:
			return
		}
	}
}

// searchRoots brings the best move to the front as soon as it is found, so that
// an unfinished depth still counts.
func (s *Searcher) searchRoots(moves []Move, alpha, beta, depth int) int {
	best := -Win
	for i := range moves {
		move, before := &moves[i], s.nodes
		// Seen from the other side, with the bias taken out.
		low, high, next := -shift(beta, -move.bias), -shift(alpha, -move.bias), depth-ply
		s.position.Play(move.Cell)
		value := 0
		if i > 0 {
			reduction := min(move.surprise+eval.LineUnit/2, i*eval.LineUnit) * (pReduce + pDReduce*depth/(8*ply)) / eval.LineUnit
			if value = s.search(high-1, high, next-reduction, 1, true); value < high && next > 0 {
				value = s.search(high-1, high, next, 1, false)
			}
		}
		if i == 0 || value < high && value > low {
			value = s.search(low, high, next, 1, false)
		}
		s.position.Undo()
		if move.nodes += s.nodes - before; s.stopped {
			break
		}
		best = max(best, shift(-value, move.bias))
		if value < high || i == 0 {
			move.Value = -value
		}
		if value < high {
			alpha = shift(-value, move.bias)
			found := *move
			copy(moves[1:], moves[:i])
			moves[0] = found
		}
		if alpha >= beta {
			break
		}
	}
	return best
}

// shift adds a bias to a value, unless that would prefer a slower win.
func shift(value, bias int) int {
	if max(value, -value) > decided/2 {
		return value
	}
	return value + bias
}

// Line is the play expected after a root move, as far as the table remembers it.
func (s *Searcher) Line(first position.Cell) []gomoku.Point {
	p := &s.position
	var line []gomoku.Point
	for move := first; move != position.None && p.Empty(move) && !p.Forbidden(move, p.Turn()); move = s.expected(len(line)) {
		line = append(line, move.Point())
		five := p.Threat(move, p.Turn())&pattern.Five != 0
		if p.Play(move); five {
			break
		}
	}
	for range line {
		p.Undo()
	}
	return line
}

func (s *Searcher) expected(height int) position.Cell {
	p := &s.position
	block, _ := p.Block()
	known, _ := s.table.probe(p.Hash(), height)
	for _, move := range [...]position.Cell{p.Find(p.Turn(), pattern.Five), block, p.Find(p.Turn(), pattern.Winning)} {
		if move != position.None {
			return move
		}
	}
	return known.move
}

package english

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"
	"strings"

	"stonepeg/engine/peg"
	"stonepeg/engine/peg/solver"
)

// A Table holds the positions that lie on some win of the central game.
//
// A game played backwards, with pegs and holes swapped, is a game too. So a
// position is winnable exactly when its complement is reachable, and the table
// need only keep the half with 16 pegs or fewer.
type Table struct {
	*geometry
	winnable []position // canonical, in order
}

// Write stores the table as the gaps between its positions, gzipped.
func (t *Table) Write(w io.Writer) error {
	var gaps []byte
	var last position
	for _, p := range t.winnable {
		gaps, last = binary.AppendUvarint(gaps, uint64(p-last)), p
	}
	packer, _ := gzip.NewWriterLevel(w, gzip.BestCompression)
	_, err := packer.Write(gaps)
	return errors.Join(err, packer.Close())
}

// Read reads what Write wrote. The checksum of gzip keeps a damaged table out.
func Read(data []byte) (*Table, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	gaps, err := io.ReadAll(unpacker)
	if err != nil {
		return nil, err
	}
	t := &Table{newGeometry(), make([]position, 0, len(gaps))}
	for last := position(0); len(gaps) > 0; {
		gap, size := binary.Uvarint(gaps)
		if size <= 0 {
			return nil, errors.New("not a table of the English board")
		}
		last, gaps = last+position(gap), gaps[size:]
		t.winnable = append(t.winnable, last)
	}
	return t, nil
}

// Applies reports whether a table is of use: on the English board, played to its centre.
func Applies(board peg.Board, goal peg.Goal) bool {
	shape := func(rows string) string { return strings.ReplaceAll(rows, "0", "1") }
	return shape(board.String()) == shape(Start) && goal.Text(board) == "centre"
}

func (t *Table) has(p position) bool {
	if bits.OnesCount64(uint64(p)) > holeCount/2 {
		p ^= allHoles
	}
	_, found := slices.BinarySearch(t.winnable, t.canonical(p))
	return found
}

// Solve is solver.Solve, but quicker where the table applies. The board was
// played to from origin, which may be the board itself. A nil table knows nothing.
func (t *Table) Solve(ctx context.Context, origin, board peg.Board, goal peg.Goal) solver.Answer {
	if t == nil || !Applies(board, goal) {
		return solver.Solve(ctx, board, goal)
	}
	p := t.read(board)
	if t.has(p) {
		return solver.Answer{Verdict: solver.Yes, Jumps: t.solution(p)}
	}
	// The table's silence means no only of a position that the central game reaches.
	if t.has(t.read(origin)) || t.provedReachable(ctx, board) {
		return solver.Answer{Verdict: solver.No, Proof: solver.Exhausted}
	}
	return solver.Solve(ctx, board, goal)
}

// provedReachable tries to win the complement, where that is the easier problem.
func (t *Table) provedReachable(ctx context.Context, board peg.Board) bool {
	complement, err := peg.ParseBoard(strings.NewReplacer("0", "1", "1", "0").Replace(board.String()))
	return err == nil && board.Pegs() > holeCount/2 && solver.Solve(ctx, complement, t.goal).Verdict == solver.Yes
}

func (t *Table) solution(p position) []peg.Jump {
	for jump, child := range t.children(p) {
		if t.has(child) {
			return append([]peg.Jump{jump}, t.solution(child)...)
		}
	}
	return nil
}

package central

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"slices"

	"stonepeg/engine/peg"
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

// Has reports whether a position of the English board lies on some win.
func (t *Table) Has(board peg.Board) bool { return t.has(t.read(board)) }

func (t *Table) has(p position) bool {
	if bits.OnesCount64(uint64(p)) > holeCount/2 {
		p ^= allHoles
	}
	_, found := slices.BinarySearch(t.winnable, t.canonical(p))
	return found
}

// Solution wins from a position that the table has.
func (t *Table) Solution(board peg.Board) []peg.Jump { return t.solution(t.read(board)) }

func (t *Table) solution(p position) []peg.Jump {
	for jump, child := range t.children(p) {
		if t.has(child) {
			return append([]peg.Jump{jump}, t.solution(child)...)
		}
	}
	return nil
}

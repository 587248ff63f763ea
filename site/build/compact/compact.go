// Package compact stores the initial memory of a Go program in fewer bytes. The
// program's code is untouched, and it starts with the same memory, byte for byte.
//
// Go's linker leaves out short runs of zeros by cutting the data into as many as
// 100,000 segments, whose addresses gzip cannot shrink. And half of the data is a
// table that a loop can write.
package compact

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Data rewrites a WebAssembly module that Go linked.
func Data(wasm []byte) ([]byte, error) {
	m, err := parse(wasm)
	if err != nil {
		return nil, err
	}
	memory, err := initialMemory(m)
	if err != nil {
		return nil, err
	}
	if at, buckets := findTable(memory); buckets > 0 {
		clear(memory[at:][:buckets*bucketSize])
		m = m.startingWith(writeTable(at, buckets))
	}
	m[m.index(dataSection)].body = segments(memory)
	return m.bytes(), nil
}

func initialMemory(m module) (memory []byte, err error) {
	count, r := m.items(dataSection)
	for i := 0; i < count && !r.failed; i++ {
		r.expect(0, opConst)
		at := r.number()
		r.expect(opEnd)
		data := r.sized()
		memory = append(memory, make([]byte, max(0, at+len(data)-len(memory)))...)
		copy(memory[at:], data)
	}
	if r.failed {
		return nil, errLayout
	}
	return memory, nil
}

// segments is a data section that leaves out only long runs of zeros.
func segments(memory []byte) []byte {
	gap := make([]byte, 1024)
	var list [][]byte
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; {
		data, after, _ := bytes.Cut(rest, gap)
		list = append(list, slices.Concat([]byte{0}, constant(len(memory)-len(rest)), []byte{opEnd}, sized(data)))
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(number(len(list)), slices.Concat(list...)...)
}

// The runtime's findfunctab has a bucket for every 4,096 code addresses: the number
// of the function there, and then zeros. In WebAssembly every function has 65,536
// addresses, whatever its size.
const (
	bucketSize       = 20
	bucketsAFunction = 16
)

func bucket(i uint32) []byte {
	b := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(b, i/bucketsAFunction)
	return b
}

// findTable finds no buckets if a later Go lays the table out otherwise.
func findTable(memory []byte) (at, buckets int) {
	var table []byte
	var next uint32
	for ; next < 4*bucketsAFunction; next++ {
		table = append(table, bucket(next)...)
	}
	if at = bytes.Index(memory, table); at < 0 {
		return 0, 0
	}
	for bytes.HasPrefix(memory[at+int(next)*bucketSize:], bucket(next)) {
		next++
	}
	return at, int(next)
}

// writeTable is a function that writes the table into zeroed memory.
func writeTable(at, buckets int) []byte {
	const oneI32, noResult, aligned = "\x01\x01\x7f", 0x40, 2
	i := []byte{opLocalGet, 0}
	return slices.Concat(
		[]byte(oneI32), []byte{opLoop, noResult},
		i, constant(bucketSize), []byte{opMul}, // where
		i, constant(bucketsAFunction), []byte{opDiv}, // what
		[]byte{opStore, aligned}, number(at),
		i, constant(1), []byte{opAdd, opLocalTee, 0}, constant(buckets), []byte{opLess, opBrIf, 0},
		[]byte{opEnd, opEnd},
	)
}

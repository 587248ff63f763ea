package compact

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// header starts every module.
const header = "\x00asm\x01\x00\x00\x00"

// The sections that matter here, by their numbers in the WebAssembly specification.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("not a WebAssembly module as Go links one")

type section struct {
	id   int
	body []byte
}

// A module is its sections, in order.
type module []section

func parse(wasm []byte) (m module, err error) {
	rest, ok := bytes.CutPrefix(wasm, []byte(header))
	r := reader{rest: rest, failed: !ok}
	for len(r.rest) > 0 && !r.failed {
		m = append(m, section{r.number(), r.sized()})
	}
	lacks := func(id int) bool { return m.index(id) < 0 }
	needed := []int{typeSection, importSection, functionSection, elementSection, codeSection, dataSection}
	if r.failed || slices.ContainsFunc(needed, lacks) || !lacks(startSection) {
		return nil, errLayout
	}
	return m, nil
}

func (m module) bytes() []byte {
	wasm := []byte(header)
	for _, s := range m {
		wasm = slices.Concat(wasm, number(s.id), sized(s.body))
	}
	return wasm
}

func (m module) index(id int) int {
	return slices.IndexFunc(m, func(s section) bool { return s.id == id })
}

// items is the length of a section's list, and a reader of what is in it.
func (m module) items(id int) (int, *reader) {
	r := &reader{rest: m[m.index(id)].body}
	return r.number(), r
}

// add puts an item at the end of a section's list, and returns its place there.
func (m module) add(id int, item []byte) int {
	count, r := m.items(id)
	m[m.index(id)].body = slices.Concat(number(count+1), r.rest, item)
	return count
}

// startingWith adds a function that runs as the module is instantiated.
func (m module) startingWith(body []byte) module {
	imported, _ := m.items(importSection) // Go imports only functions, and they are numbered first
	takesNothing := m.add(typeSection, []byte{0x60, 0, 0})
	function := imported + m.add(functionSection, number(takesNothing))
	m.add(codeSection, sized(body))
	return slices.Insert(m, m.index(elementSection), section{startSection, number(function)})
}

// A reader consumes bytes, and remembers having failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.failed = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) sized() (data []byte) {
	if n := r.number(); n <= len(r.rest) {
		data, r.rest = r.rest[:n], r.rest[n:]
	} else {
		r.failed = true
	}
	return data
}

func (r *reader) expect(want ...byte) {
	rest, ok := bytes.CutPrefix(r.rest, want)
	r.rest, r.failed = rest, r.failed || !ok
}

func number(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func sized(data []byte) []byte { return append(number(len(data)), data...) }

// The instructions that are written here.
const (
	opLoop     = 0x03
	opEnd      = 0x0b
	opBrIf     = 0x0d
	opLocalGet = 0x20
	opLocalTee = 0x22
	opStore    = 0x36
	opConst    = 0x41
	opLess     = 0x49
	opAdd      = 0x6a
	opMul      = 0x6c
	opDiv      = 0x6e
)

// constant pushes n. Its number is signed, so the last byte's top bit must be clear.
func constant(n int) []byte {
	code := append([]byte{opConst}, number(n)...)
	if last := len(code) - 1; code[last]&0x40 != 0 {
		code = append(code[:last], code[last]|0x80, 0)
	}
	return code
}

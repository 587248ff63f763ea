package task

import (
	"stonepeg/engine/peg"
	"stonepeg/engine/peg/layout"
)

// ReadLayouts reads a CHESS.INI in any encoding.
const ReadLayouts Kind[[]byte, Layouts] = "read-layouts"

// Layouts is what a file held.
type Layouts struct {
	Layouts  []Layout
	Problems []Problem
}

// A Layout is a name, with a board and a goal as package peg writes them.
type Layout struct{ Name, Rows, Goal string }

// A Problem is why a layout could not be read, or with no Line, the whole file.
type Problem struct {
	Name string
	Line int
	Key  string // of the phrase that gives the cause
	Args []any
}

// LayoutCause is the key of the phrase for an error of package peg or layout.
func LayoutCause(err error) string {
	return map[error]string{
		peg.ErrDigit:        "ini.digit",
		peg.ErrRagged:       "ini.ragged",
		peg.ErrTooLarge:     "ini.board-size",
		peg.ErrNoPegs:       "ini.no-pegs",
		peg.ErrGoal:         "ini.goal",
		layout.ErrNoRows:    "ini.no-rows",
		layout.ErrText:      "ini.text",
		layout.ErrName:      "ini.name",
		layout.ErrFileSize:  "ini.file-size",
		layout.ErrTooMany:   "ini.too-many",
		layout.ErrNoLayouts: "ini.no-layouts",
	}[err]
}

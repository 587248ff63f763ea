package assets

import _ "embed" // for the layouts

// ClassicLayouts is the CHESS.INI of the traditional layouts, the default first.
//
//go:embed layouts/classic.ini
var ClassicLayouts string

// BoardLayouts is the CHESS.INI of full games on other boards.
//
//go:embed layouts/boards.ini
var BoardLayouts string

// CourseLayouts is the CHESS.INI of the course, the easiest first.
//
//go:embed layouts/course.ini
var CourseLayouts string

// EnglishTable is for bin/pegs. The worker downloads the file when it needs it,
// and the linker leaves this copy out of any program that does not name it.
// To make it: bin/pegs levels assets/data/pegs/english.bin
//
//go:embed data/pegs/english.bin
var EnglishTable string

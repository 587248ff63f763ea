package assets

import _ "embed" // for the layouts

// ClassicLayouts is the CHESS.INI of the traditional layouts, the default first.
//
//go:embed layouts/classic.ini
var ClassicLayouts string

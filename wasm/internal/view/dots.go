package view

import (
	"strconv"
	"strings"

	"stonepeg/wasm/internal/scene"
)

// Dots is a path with a dot in the middle of each cell. A dot is a line of no
// length, which the style sheet gives a width and round ends.
func Dots(style Style, cells []scene.Cell) Path {
	var data strings.Builder
	for _, c := range cells {
		data.WriteString("M" + strconv.Itoa(c.X) + ".5 " + strconv.Itoa(c.Y) + ".5h0")
	}
	return Path{style, data.String()}
}

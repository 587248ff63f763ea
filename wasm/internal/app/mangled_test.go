package app_test

import (
	"slices"
	"testing"

	"stonepeg/wasm/internal/scene"
)

// Chat apps cut links short, and add to them.
func TestALinkDamagedAnywhereLeavesAWorkingPage(t *testing.T) {
	r := open(t, "")
	for _, link := range []string{
		"#/gomoku?mode=computer&size=15&rule=renju&black=a1&white=o15&turn=white&moves=h8i9",
		"#/pegs?layout=1101/2001&goal=d2&name=%E5%8D%81",
		newInternet(t).open("").invite(),
	} {
		for i := range link {
			for _, route := range []string{link[:i], link[:i] + link[i+1:], link[:i] + "%" + link[i:], link[:i] + "9\xff" + link[i:]} {
				clear(r.storage.items)
				r.visit(route)
				if r.page.Scene.Kind == scene.Blank || !slices.Contains([]string{"#/gomoku", "#/pegs"}, r.page.Tab) {
					t.Fatalf("%q leads to no board:\n%s", route, r.text())
				}
			}
		}
	}
}

//go:build js

// Empty is the least Ebitengine program, to measure the page against. It says
// "ready" as the page does, after its first frame.
package main

import (
	"image/color"

	"github.com/hack-pad/safejs"
	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ drawn bool }

func (*game) Update() error              { return nil }
func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.White)
	if !g.drawn {
		g.drawn = true
		root, _ := safejs.MustGetGlobal("document").Get("documentElement")
		go root.Call("setAttribute", "data-state", "ready")
	}
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		panic(err)
	}
}

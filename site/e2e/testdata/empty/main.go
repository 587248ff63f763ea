//go:build js

// Empty is the least Ebitengine program, to measure the page against. It says
// "ready" as the page does, after its first frame.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ drawn bool }

func (*game) Update() error              { return nil }
func (*game) Layout(w, h int) (int, int) { return w, h }

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.White)
	if !g.drawn {
		g.drawn = true
		go js.Global().Get("document").Get("documentElement").Call("setAttribute", "data-state", "ready")
	}
}

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		panic(err)
	}
}

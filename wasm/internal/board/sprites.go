//go:build js

package board

import (
	"image"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/board/art"
	"stonepeg/wasm/internal/board/motion"
	"stonepeg/wasm/internal/js"
	"stonepeg/wasm/internal/scene"
)

// sprites holds the images of one board at one size, each painted on first use.
type sprites struct {
	art.Layout
	scene  scene.Scene // any on this board
	board  *ebiten.Image
	images map[any]*ebiten.Image
	pad    js.Value // a 2D context, to write on
}

// fit frees the images, unless they suit the board of s in that view.
func (sp *sprites) fit(s scene.Scene, view art.View) {
	if view == sp.View && motion.SameBoard(s, sp.scene) {
		return
	}
	if sp.board != nil {
		sp.board.Deallocate()
	}
	for _, img := range sp.images {
		img.Deallocate()
	}
	sp.Layout, sp.scene, sp.images = art.Lay(s, view), s, map[any]*ebiten.Image{}
	// Unmanaged, or it would swell the atlas that the small images share.
	sp.board = ebiten.NewImageFromImageWithOptions(sp.Board(s), &ebiten.NewImageFromImageOptions{Unmanaged: true})
}

func (sp *sprites) cached(key any, paint func() *image.RGBA) *ebiten.Image {
	if sp.images[key] == nil {
		sp.images[key] = ebiten.NewImageFromImage(paint())
	}
	return sp.images[key]
}

// piece is a stone, or for one of no colour a marble.
func (sp *sprites) piece(stone scene.Stone) *ebiten.Image {
	type shell int
	switch stone.Colour {
	case gomoku.Black:
		return sp.cached("slate", sp.Slate)
	case gomoku.White:
		variety := (stone.X + 2*stone.Y) % 5
		return sp.cached(shell(variety), func() *image.RGBA { return sp.Shell(variety) })
	default:
		return sp.cached("marble", sp.Marble)
	}
}

func (sp *sprites) shadow() *ebiten.Image {
	return sp.cached("shadow", func() *image.RGBA {
		if sp.scene.Kind == scene.Pegs {
			return sp.Shadow(art.MarbleRadius)
		}
		return sp.Shadow(art.StoneRadius)
	})
}

func (sp *sprites) goal() *ebiten.Image { return sp.cached("goal", sp.Goal) }

func (sp *sprites) figure(f art.Figure, halo bool) *ebiten.Image {
	type key struct {
		figure art.Figure
		halo   bool
	}
	return sp.cached(key{f, halo}, func() *image.RGBA { return sp.Figure(f, halo) })
}

// solid is a white pixel, to stretch.
func (sp *sprites) solid() *ebiten.Image {
	return sp.cached("solid", func() *image.RGBA {
		return &image.RGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	})
}

// A text is a few letters or digits, size pixels high.
type text struct {
	words        string
	size, weight int
}

// text is t in white, with the middle of its digits at the middle of the image.
// The browser writes it, which saves carrying a font.
func (sp *sprites) text(t text) *ebiten.Image {
	return sp.cached(t, func() *image.RGBA {
		if !sp.pad.Exists() {
			sp.pad = js.Global("document").Call("createElement", "canvas").
				Call("getContext", "2d", js.Object{"willReadFrequently": true})
		}
		img := image.NewRGBA(image.Rect(0, 0, 2*(t.size*len(t.words)*2/5+2), 2*t.size))
		width, height := img.Rect.Dx(), img.Rect.Dy()
		sp.pad.Get("canvas").Set("width", width)
		sp.pad.Get("canvas").Set("height", height)
		sp.pad.Set("font", strconv.Itoa(t.weight)+" "+strconv.Itoa(t.size)+"px system-ui, sans-serif")
		sp.pad.Set("textAlign", "center")
		sp.pad.Do("fillText", t.words, width/2, math.Round(1.36*float64(t.size)))
		copy(img.Pix, sp.pad.Call("getImageData", 0, 0, width, height).Get("data").Bytes())
		for i := range img.Pix {
			img.Pix[i] = img.Pix[i|3] // its alpha
		}
		return img
	})
}

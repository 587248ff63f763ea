//go:build js

package board

import (
	"math"
	"strconv"

	"stonepeg/wasm/internal/board/art"
	"stonepeg/wasm/internal/js"
)

// A canvas is Ebitengine's, kept behind the frame, just large enough for the
// board and its shadow, and with one pixel to each of the device's.
type canvas struct {
	element, frame js.Value
	view           art.View
	left, top      float64 // in CSS pixels
}

func newCanvas(frame js.Value) *canvas {
	// Ebitengine appended it while the program was initialised.
	element := js.Global("document").Call("querySelector", "body > canvas:last-of-type")
	element.Set("inert", true)
	element.Do("setAttribute", "aria-hidden", "true")
	element.Do("removeAttribute", "tabindex")
	js.Global("Object").Do("assign", element.Get("style"), js.Object{
		"position": "fixed", "zIndex": -1, "pointerEvents": "none", "left": 0, "top": 0,
	})

	// Ebitengine would size it to the body, at the pixel ratio that it first saw.
	// Take away the setters that it uses; the attributes still work.
	prototype := js.Global("HTMLCanvasElement").Get("prototype")
	for _, name := range []string{"width", "height"} {
		getter := js.Global("Object").Call("getOwnPropertyDescriptor", prototype, name).Get("get")
		js.Global("Object").Do("defineProperty", element, name, js.Object{"get": getter})
	}

	c := &canvas{element: element, frame: frame}
	c.resize()
	return c
}

// watch calls changed whenever the frame may have moved or changed size, and
// when the pixel ratio changes.
func (c *canvas) watch(changed func()) {
	listener, _ := js.Func(func(js.Value) { changed() })
	js.Global("ResizeObserver").New(listener).Do("observe", c.frame)
	js.Self().Do("addEventListener", "resize", listener)
	js.Self().Do("addEventListener", "scroll", listener, js.Object{"capture": true, "passive": true})
	watchRatio(changed)
}

// watchRatio catches a move to another monitor, which need resize nothing.
func watchRatio(changed func()) {
	var off func()
	off = js.Self().Call("matchMedia", "(resolution: "+number(pixelRatio())+"dppx)").On("change", func(js.Value) {
		off()
		watchRatio(changed)
		changed()
	})
}

// follow moves the canvas to the frame, and reports whether it needs a resize.
// That is left for a frame of Ebitengine's, since it wipes the picture.
func (c *canvas) follow() (outgrown bool) {
	view, left, top := c.measure()
	if left != c.left || top != c.top {
		c.left, c.top = left, top
		c.setLength("left", left)
		c.setLength("top", top)
	}
	return view != c.view
}

func (c *canvas) resize() {
	c.view, _, _ = c.measure()
	for _, name := range []string{"width", "height"} {
		c.element.Do("setAttribute", name, c.view.Side)
		c.setLength(name, float64(c.view.Side)/c.view.Ratio)
	}
}

// measure says what the canvas should be. Its edges lie on device pixels, or it
// would be resampled, and as near to CSS pixels as may be, since some browsers
// snap it to those.
func (c *canvas) measure() (view art.View, left, top float64) {
	const step = 8 // CSS pixels that make whole device pixels at all usual ratios
	box, ratio := boxOf(c.frame), pixelRatio()
	side := math.Ceil((box.W+2*art.Bleed)/step) * step
	snap := func(edge float64) float64 { return math.Round(math.Round(edge-art.Bleed)*ratio) / ratio }
	view = art.View{Side: int(math.Round(side * ratio)), Frame: math.Round(box.W * ratio), Ratio: ratio}
	return view, snap(box.X), snap(box.Y)
}

func (c *canvas) setLength(property string, pixels float64) {
	c.element.Get("style").Set(property, number(pixels)+"px")
}

func pixelRatio() float64 { return js.Global("devicePixelRatio").Float() }

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

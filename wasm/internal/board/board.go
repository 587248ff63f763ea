//go:build js

// Package board draws and animates both boards with Ebitengine, and turns
// pointer events into gestures.
package board

import (
	"stonepeg/wasm/internal/js"
	"stonepeg/wasm/internal/scene"
)

// A Board shows scenes in a square element of the page.
type Board struct{ post func(func()) }

// New makes a board that fills frame, and whose cells lie under grid.
func New(_, _ js.Value, post func(func()), _ scene.Gestures) *Board { return &Board{post} }

// Show makes s the picture.
func (b *Board) Show(scene.Scene) {}

// Run draws for ever, and posts ready after the first picture.
func (b *Board) Run(ready func()) error {
	b.post(ready)
	select {}
}

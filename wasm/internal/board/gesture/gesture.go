// Package gesture turns what pointers do into what the player means.
package gesture

import "stonepeg/wasm/internal/scene"

// A Pointer is a mouse, a pen or a finger at one moment.
type Pointer struct {
	ID     int
	Device scene.Device
	At     scene.Cell // or scene.Nowhere
}

// A Tracker follows one press at a time, so a second finger never plays.
type Tracker struct {
	gestures scene.Gestures
	press    *Pointer // as it went down
	hovered  scene.Cell
}

// NewTracker makes a tracker that reports to gestures.
func NewTracker(gestures scene.Gestures) *Tracker {
	return &Tracker{gestures: gestures, hovered: scene.Nowhere}
}

// Pressing reports whether p is the pointer that is down, and where it went down.
func (t *Tracker) Pressing(p Pointer) (from scene.Cell, ok bool) {
	if t.press == nil || t.press.ID != p.ID {
		return scene.Nowhere, false
	}
	return t.press.At, true
}

// Down begins a press, unless p is off the board or another is under way.
func (t *Tracker) Down(p Pointer) {
	if t.press == nil && p.At != scene.Nowhere {
		t.press, t.hovered = &p, p.At
		t.gestures.Press(p.At, p.Device)
	}
}

// Move says where p is now: Nowhere, if it has left the board.
func (t *Tracker) Move(p Pointer) {
	if _, ok := t.Pressing(p); ok {
		p.Device = t.press.Device
	} else if t.press != nil || p.Device == scene.Finger {
		return
	}
	if p.At != t.hovered {
		t.hovered = p.At
		t.gestures.Hover(p.At, p.Device)
	}
}

// Up ends p's press: at Nowhere, if it was cancelled.
func (t *Tracker) Up(p Pointer) {
	if from, ok := t.Pressing(p); ok {
		by := t.press.Device
		t.press = nil
		t.gestures.Release(from, p.At, by)
	}
}

package motion

import (
	"time"

	"stonepeg/wasm/internal/scene"
)

// A Pose is where a piece is, in cells, and how it looks there.
type Pose struct {
	X, Y           float64
	Lift           float64 // 0 on the wood, 1 in the hand
	Scale, Opacity float64
}

func resting(c scene.Cell) Pose { return Pose{X: float64(c.X), Y: float64(c.Y), Scale: 1, Opacity: 1} }

// A tween takes a piece from one pose to another.
type tween struct {
	from, to Pose
	arc      float64 // extra lift, half-way
	start    time.Time
	length   time.Duration
}

func still(p Pose) tween { return tween{from: p, to: p} }

func (t tween) over(now time.Time) bool { return now.Sub(t.start) >= t.length }

func (t tween) at(now time.Time) Pose {
	if t.over(now) {
		return t.to
	}
	k := ease(now.Sub(t.start), t.length)
	mix := func(a, b float64) float64 { return a + (b-a)*k }
	return Pose{
		X:       mix(t.from.X, t.to.X),
		Y:       mix(t.from.Y, t.to.Y),
		Lift:    mix(t.from.Lift, t.to.Lift) + t.arc*4*k*(1-k),
		Scale:   mix(t.from.Scale, t.to.Scale),
		Opacity: mix(t.from.Opacity, t.to.Opacity),
	}
}

// ease goes from 0 to 1. It starts fast, so that the first frame already
// answers the player, and ends gently.
func ease(elapsed, length time.Duration) float64 {
	if elapsed >= length {
		return 1
	}
	left := 1 - max(0, float64(elapsed)/float64(length))
	return 1 - left*left
}

package art

import (
	"image"
	"math"
)

// The radii of the pieces, in cells.
const (
	StoneRadius  = 0.47
	MarbleRadius = 0.39
)

// ball paints a round piece. The shader gets a point of the unit hemisphere.
func (l Layout) ball(radius float64, shader func(x, y, z float64) colour) *image.RGBA {
	return l.sprite(radius, func(x, y float64) colour {
		cover := l.cover(length(x, y) - radius)
		if cover == 0 {
			return colour{}
		}
		x, y = x/radius, y/radius
		return shader(x, y, math.Sqrt(clamp(1-x*x-y*y))).faded(cover)
	})
}

// daylight is how squarely a surface faces the light, from -1 to 1.
func daylight(x, y, z float64) float64 { return -0.38*x - 0.5*y + 0.78*z }

// glow is 1 at the origin, and dies away over about width.
func glow(x, y, width float64) float64 {
	k := 1 / (1 + (x*x+y*y)/(4*width*width))
	return k * k * k * k
}

// Slate is a black stone, with a dull sheen.
func (l Layout) Slate() *image.RGBA {
	return l.ball(StoneRadius, func(x, y, z float64) colour {
		return rgb(0x060607).mix(rgb(0x26282c), ramp(0.1, 1, daylight(x, y, z))).
			mix(rgb(0x9299a3), 0.42*glow(x+0.34, y+0.42, 0.36)+0.14*glow(x+0.36, y+0.45, 0.14)).
			mix(rgb(0x5a4526), 0.4*ramp(0.6, 0.1, z)*ramp(0.2, 1, 0.5*x+0.85*y)) // the wood, mirrored
	})
}

// Shell is a white stone. Each variety has its growth lines at another angle.
func (l Layout) Shell(variety int) *image.RGBA {
	sin, cos := math.Sincos(0.5 + 1.1*float64(variety))
	return l.ball(StoneRadius, func(x, y, z float64) colour {
		along, across := x*sin-y*cos, x*cos+y*sin
		growth := noise(11*(across+0.16*along*along), float64(variety))
		return rgb(0xb5af9f).mix(rgb(0xf7f5ee), ramp(-0.55, 1, daylight(x, y, z))).
			lit(1+0.014*growth-0.07*ramp(0.4, 0, z)).
			mix(rgb(0xffffff), 0.9*glow(x+0.33, y+0.42, 0.36))
	})
}

// Marble is a peg of blue glass. The light that goes in at the upper left
// gathers at the lower right.
func (l Layout) Marble() *image.RGBA {
	return l.ball(MarbleRadius, func(x, y, z float64) colour {
		swirl := noise(2.6*(x+0.6*y)+1.3*noise(1.7*x+5, 1.7*y+2), 0.9*z+8)
		// A window is mirrored in the upper half, and fades downwards.
		window := ramp(0.74, 0.68, length(x+0.11, y+0.16)) * ramp(-0.15, 0.95, -0.55*x-0.83*y)
		glass := rgb(0x04334f).mix(rgb(0x0f84b0), ramp(0.05, 1.1, z+0.12*swirl)).
			mix(rgb(0x2cc4e0), (0.75+0.2*swirl)*glow(x-0.24, y-0.36, 0.6)*ramp(0.1, 0.7, z)).
			mix(rgb(0xb8fbf7), 0.8*glow(z-0.68, 0, 0.19)*ramp(0.25, 0.85, 0.55*x+0.83*y)).
			mix(rgb(0xc4ecfa), 0.5*window).
			mix(rgb(0x9fd6e8), 0.25*ramp(0.42, 0.05, z)*ramp(-0.3, 1, -0.55*x-0.83*y))
		// The lamp's reflection is squeezed towards the edge.
		u, v := x+0.36, y+0.48
		lamp := length((0.8*u-0.6*v)/0.21, (0.6*u+0.8*v)/0.12)
		return glass.mix(rgb(0xffffff), 0.94*ramp(1.05, 0.7, lamp))
	})
}

// Shadow is the soft shadow of a piece of that radius.
func (l Layout) Shadow(radius float64) *image.RGBA {
	return l.sprite(1.25*radius, func(x, y float64) colour {
		return rgb(0x180c02).faded(0.55 * ramp(1.25, 0.62, length(x, y)/radius))
	})
}

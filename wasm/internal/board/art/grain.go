package art

import "math"

// hash is a fixed random number in [0, 1) for each pair of whole numbers.
func hash(x, y int) float64 {
	h := uint32(x&0xffffff)*0x9e3779b1 + uint32(y&0xffffff)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// noise wanders smoothly between -1 and 1, turning about once a unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j, u, v := int(left), int(top), ramp(0, 1, x-left), ramp(0, 1, y-top)
	above := hash(i, j)*(1-u) + hash(i+1, j)*u
	below := hash(i, j+1)*(1-u) + hash(i+1, j+1)*u
	return 2*(above*(1-v)+below*v) - 1
}

// A grain is the figure of a plank whose fibres run down the picture. Noise is
// too slow to call for each pixel, so it is kept in two tables, one across the
// plank and one along it, and only the slow sway of the fibres is worked out,
// a few times a row.
type grain struct {
	side   int
	sway   float64 // how far the fibres wander, in pixels
	fibres []fibre // one a pixel, across the plank
	flecks [fleckCount]float64
}

type fibre struct {
	ring  float64 // the darkness of the growth ring that it is in
	fleck int     // where its flecks start
}

const fleckCount = 1 << 13

// newGrain makes a plank of so many growth rings, which wander by sway of its side.
func newGrain(side int, rings, sway float64) *grain {
	g := &grain{side: side, sway: sway * float64(side)}
	g.fibres = make([]fibre, side+4*int(g.sway+1)+2)
	for i := range g.fibres {
		u := float64(i) / float64(side) * rings
		// Good and bad years space the rings unevenly. Each darkens through the
		// summer, and ends sharply.
		year, season := math.Modf(u + 9 + 2.2*noise(u/7, 3) + 0.45*noise(u/1.7, 5))
		ring := season * season * season * ramp(1, 0.82, season) * (0.5 + 1.7*hash(int(year), 1))
		g.fibres[i] = fibre{ring + 0.14*noise(u*2.6, 7) + 0.3*noise(u/3.5, 9), int(hash(i, 2) * fleckCount)}
	}
	for i := range g.flecks {
		along := float64(i) / float64(side)
		pore := ramp(0.55, 1, noise(along*70, 13))
		g.flecks[i] = 0.05*noise(along*16, 11) + 0.13*pore
	}
	return g
}

// row fills darkness, which is as long as the plank is wide, with about 0 to 1.
func (g *grain) row(y int, darkness []float64) {
	const spans = 16
	v := float64(y) / float64(g.side)
	knot := func(i int) (shift, contrast, tone float64) {
		u := float64(i) / spans
		return g.sway * (2 + noise(u*2.3+4, v*1.3+0.4) + 0.22*noise(u*5, v*3.1+20)),
			0.27 + 0.11*noise(u*6+30, v*2.2),
			0.1 + 0.2*(u+v) + 0.07*noise(u*4+40, v*1.2)
	}
	shift, contrast, tone := knot(0)
	for i := range spans {
		nextShift, nextContrast, nextTone := knot(i + 1)
		first, end := i*g.side/spans, (i+1)*g.side/spans
		step := 1 / float64(end-first)
		for x := first; x < end; x++ {
			t := float64(x-first) * step
			across := float64(x) + shift + (nextShift-shift)*t
			whole := int(across)
			a, b, k := g.fibres[whole], g.fibres[whole+1], across-float64(whole)
			darkness[x] = tone + (nextTone-tone)*t +
				(contrast+(nextContrast-contrast)*t)*(a.ring+(b.ring-a.ring)*k) +
				g.flecks[(a.fleck+y)&(fleckCount-1)]*(1-k) + g.flecks[(b.fleck+y)&(fleckCount-1)]*k
		}
		shift, contrast, tone = nextShift, nextContrast, nextTone
	}
}

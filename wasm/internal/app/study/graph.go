package study

import (
	"fmt"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/review"
	"stonepeg/wasm/internal/view"
)

// graph shows Black's chances after each move, rising from the bottom in black.
func (s *Screen) graph() view.Widget {
	const width, height = 320.0, 52.0
	r := s.review
	x := func(moves int) float64 { return width * float64(moves) / float64(max(len(r.game.Moves()), 1)) }
	y := func(j review.Judgement, chances float64) float64 {
		if r.game.Mover(j.Number-1) == gomoku.Black {
			return height * (1 - chances)
		}
		return height * chances
	}
	var area, dots strings.Builder
	judged := ""
	for i, j := range r.judgements {
		if i == 0 {
			judged = fmt.Sprintf("M%.1f 0H%gV%gH%.1[1]fz", x(j.Number-1), width, height)
			fmt.Fprintf(&area, "M%g %gH%.1fV%.1f", width, height, x(j.Number-1), y(j, j.Before))
		}
		fmt.Fprintf(&area, "L%.1f %.1f", x(j.Number), y(j, j.After))
	}
	for _, j := range r.turningPoints() {
		fmt.Fprintf(&dots, "M%.1f %.1fh0", x(j.Number), min(max(y(j, j.After), 4), height-4))
	}
	return view.Picture{Style: "graph", Label: s.T("review.graph"), Width: width, Height: height, Paths: []view.Path{
		{Style: "white-chances", Data: judged},
		{Style: "black-chances", Data: area.String()},
		{Style: "even", Data: fmt.Sprintf("M0 %gH%g", height/2, width)},
		{Style: "now", Data: fmt.Sprintf("M%.1f 0V%g", min(max(x(len(s.game.Moves())), 1), width-1), height)},
		{Style: "turns", Data: dots.String()},
	}}
}

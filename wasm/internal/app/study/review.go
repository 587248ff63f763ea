package study

import (
	"fmt"
	"slices"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/record"
	"stonepeg/engine/gomoku/review"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
)

// progress is a review of the main line as it was when the review began.
type progress struct {
	game       *gomoku.Game
	judgements []review.Judgement // of the moves judged so far, in their order
	done       bool
	task       task.Slot
}

func newProgress(tree *record.Record) *progress {
	return &progress{game: archive.Playable(tree.Setup, tree.Root.End().Moves())}
}

func (s *Screen) beginReview() {
	s.place.Review, s.review = true, newProgress(s.tree)
	s.goTo(s.node)
}

func (s *Screen) startReview() {
	r := s.review
	if r.task.Busy() || s.barred(r.game) {
		return
	}
	r.judgements = nil
	r.task.Hold(task.Review.Watch(s.Worker, task.At(r.game), func(j review.Judgement, final bool, err error) {
		if !final {
			r.judgements = slices.Insert(r.judgements, 0, j)
			s.keepMissedWin(j)
			return
		}
		if r.task.Stop(); err != nil {
			s.failed = true
			return
		}
		r.done = true
		s.think()
		s.Say(s.T("review.done", len(r.turningPoints())))
	}))
}

func (r *progress) turningPoints() []review.Judgement {
	return slices.DeleteFunc(slices.Clone(r.judgements), func(j review.Judgement) bool { return j.Fault == review.NoFault })
}

// before is the game as it stood before a move.
func (r *progress) before(j review.Judgement) *gomoku.Game {
	return archive.Playable(r.game.Setup(), r.game.Moves()[:j.Number-1])
}

// keepMissedWin makes a puzzle of a win that the player, and not their opponent, missed.
func (s *Screen) keepMissedWin(j review.Judgement) {
	if j.Fault == review.MissedWin && (s.entry.Mode == archive.Local || s.entry.Player == s.review.game.Mover(j.Number-1)) {
		game := s.review.before(j)
		archive.MissedShelf(s.Shell).Save(archive.Key(game), archive.Missed{Position: archive.EntryOf(archive.Analysis, game), Length: (len(j.Line) + 1) / 2})
	}
}

// judgement is the fault in the move on show, if it is one of the game's.
func (s *Screen) judgement() (review.Judgement, bool) {
	if s.review != nil {
		for _, j := range s.review.turningPoints() {
			if slices.Equal(s.game.Moves(), s.review.game.Moves()[:j.Number]) {
				return j, true
			}
		}
	}
	return review.Judgement{}, false
}

func (s *Screen) explain(j review.Judgement) string {
	mover := s.review.game.Mover(j.Number - 1)
	side, other := s.T("side."+mover.String()), s.T("side."+mover.Other().String())
	switch j.Fault { //nolint:exhaustive // the rest are mistakes
	case review.AllowedWin:
		return s.T("review.allowed", j.Number, other, j.Better)
	case review.MissedWin:
		return s.T("review.missed", j.Number, side, j.Better)
	}
	return s.T("review.mistake", j.Number, side, percent(j.Before), percent(j.After), j.Better)
}

// showFault rings the better move, and numbers the line that proves the point.
func (s *Screen) showFault(picture *scene.Scene, j review.Judgement) {
	picture.Marks = append(picture.Marks, s.ring(j.Better))
	if j.Fault == review.MissedWin {
		s.showLine(picture, j.Line, s.game.Turn().Other())
	} else {
		s.showLine(picture, j.Line, s.game.Turn())
	}
}

// goToFault finds a move of the reviewed game, which may have been pruned since.
func (s *Screen) goToFault(j review.Judgement) {
	node := s.tree.Root
	for _, move := range s.review.game.Moves()[:j.Number] {
		node = node.Add(move)
	}
	s.visit(node)
}

// faultPrompt explains the move on show.
func (s *Screen) faultPrompt() view.Widget {
	j, ok := s.judgement()
	if !ok {
		return nil
	}
	next := s.Button("review.next", nil)
	if faults := s.review.turningPoints(); len(faults) > 1 {
		i := slices.IndexFunc(faults, func(other review.Judgement) bool { return other.Number == j.Number })
		next.Do = func() { s.goToFault(faults[(i+1)%len(faults)]) }
	}
	return view.In(view.Prompt, view.Text{Text: s.explain(j)}, view.In(view.Row,
		s.Primary("review.try-again", func() { s.home.Continue(s.review.before(j)) }), view.If(next.Do != nil, next)))
}

// faults lists the turning points.
func (s *Screen) faults() view.Widget {
	r := s.review
	if r == nil {
		return nil
	}
	rows := []view.Widget{s.Text(view.Heading, "review.turning-points"), nil}
	if !r.done {
		rows[1] = view.Progress{Label: s.T("review.working"), Done: float64(len(r.judgements)) / float64(max(len(r.game.Moves()), 1))}
	} else if len(r.turningPoints()) == 0 {
		rows[1] = s.Text(view.Quiet, "review.flawless")
	}
	for _, j := range r.turningPoints() {
		rows = append(rows, view.Button{Label: s.explain(j), Do: func() { s.goToFault(j) }})
	}
	return view.In("card faults", rows...)
}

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
		if j.Fault != review.NoFault {
			fmt.Fprintf(&dots, "M%.1f %.1fh0", x(j.Number), min(max(y(j, j.After), 4), height-4))
		}
	}
	return view.Picture{Style: "graph", Label: s.T("review.graph"), Width: width, Height: height, Paths: []view.Path{
		{Style: "white-chances", Data: judged},
		{Style: "black-chances", Data: area.String()},
		{Style: "even", Data: fmt.Sprintf("M0 %gH%g", height/2, width)},
		{Style: "now", Data: fmt.Sprintf("M%.1f 0V%g", min(max(x(len(s.game.Moves())), 1), width-1), height)},
		{Style: "turns", Data: dots.String()},
	}}
}

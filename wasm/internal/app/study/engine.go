package study

import (
	"fmt"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/task"
	"stonepeg/wasm/internal/view"
)

func (s *Screen) mayThink() bool { return !s.game.Result().Over && !s.unfair }

// think starts on the position on show. A review goes first, since the worker
// does one thing at a time.
func (s *Screen) think() {
	s.thinking.Stop()
	s.analysis, s.proof, s.proving, s.failed = task.Analysis{}, nil, false, false
	switch {
	case s.setup != nil:
	case s.reviewing():
		s.startReview()
	case s.mayThink():
		s.thinking.Hold(task.Analyse.Watch(s.Worker, task.At(s.game), func(analysis task.Analysis, _ bool, err error) {
			s.analysis, s.failed = analysis, err != nil
		}))
	}
}

func (s *Screen) prove() {
	s.proving = true
	s.thinking.Hold(task.ProveWin.Ask(s.Worker, task.At(s.game), func(line []gomoku.Point, err error) {
		side := s.T("side." + s.game.Turn().String())
		switch s.think(); {
		case err != nil:
			s.failed = true
		case line == nil:
			s.Notify(s.T("study.no-win", side))
		default:
			s.proof = line
			s.Say(s.describeProof())
		}
	}))
}

func (s *Screen) describeProof() string {
	return s.T("study.win", (len(s.proof)+1)/2, s.T("side."+s.game.Turn().String()), spaced(s.proof))
}

func spaced(moves []gomoku.Point) string { return strings.Trim(fmt.Sprint(moves), "[]") }

func percent(chances float64) string { return fmt.Sprintf("%.0f%%", 100*chances) }

// lines are the best moves, each a button that plays it. There are always three
// rows, so that nothing jumps as they arrive.
func (s *Screen) lines() view.Widget {
	switch {
	case s.failed:
		return view.In(view.Prompt, s.Text(view.Bad, "worker.failed"), view.In(view.Row, s.Primary("common.retry", s.think)))
	case s.unfair:
		return view.In(view.Card, s.Text(view.Quiet, "study.barred"))
	case s.game.Result().Over:
		return nil
	}
	rows := []view.Widget{s.Text(view.Quiet, "study.chances", s.T("side."+s.game.Turn().String()))}
	for i := range 3 {
		row := view.Button{Label: "…"}
		if i < len(s.analysis.Lines) {
			line := s.analysis.Lines[i]
			row = view.Button{Label: percent(line.Chances) + "  " + spaced(line.Moves[:min(len(line.Moves), 10)]), Do: func() { s.Play(line.Moves[0]) }}
		}
		rows = append(rows, row)
	}
	return view.In("card lines", rows...)
}

package puzzles

import (
	"slices"
	"strings"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/view"
)

// Help says how puzzles work.
func (s *Screen) Help() { s.Explain("nav.puzzles", "help.puzzles", "help.gomoku.threats") }

func (s *Screen) solver() gomoku.Colour { return s.game.Mover(len(s.puzzle.start.Moves)) }

func (s *Screen) task() string {
	return s.T("puzzle.task", s.puzzle.length, s.T("side."+s.solver().String()))
}

// View shows the attempt.
func (s *Screen) View() view.Screen {
	screen := s.table.Screen()
	for p, mark := range map[*gomoku.Point]scene.Mark{s.wrong: {Shape: scene.Cross, Tone: scene.Bad}, s.hint: {Tone: scene.Good}} {
		if p != nil {
			mark.Cell = stones.CellOf(s.game, *p)
			screen.Scene.Marks = append(screen.Scene.Marks, mark)
		}
	}
	over := s.game.Result().Over
	screen.Above = []view.Widget{view.Player{Colour: s.solver(), Name: s.task(), Detail: s.describe(s.puzzle), Active: s.MayPlay()}}
	screen.Panel = []view.Widget{
		s.table.Typing(),
		s.status(),
		view.In(view.Row,
			s.Button("play.hint", s.askHint).When(s.MayPlay()),
			s.Button("pegs.restart", func() { s.choose(s.puzzle) }).When(len(s.place.Moves) > 0),
			s.Button("puzzle.analyse", func() {
				if !over {
					s.help()
				}
				s.analyse(s.game)
			})),
		s.progress(),
	}
	next := s.Button("puzzle.next", func() { s.choose(s.after()) })
	next.Primary = over
	daily := s.Button("puzzle.daily", func() { s.choose(s.daily()) })
	if s.solved[s.daily().key] {
		daily.Label += " ✓"
	}
	screen.Footer = s.table.Footer(daily, next)
	return screen
}

func gradeName(grade int) string {
	return strings.Repeat("★", grade) + strings.Repeat("☆", 5-grade)
}

func (s *Screen) describe(p puzzle) string {
	what := s.T("puzzle.own")
	if i := slices.IndexFunc(s.builtIn, func(q puzzle) bool { return q.key == p.key }); i >= 0 {
		what = s.T("puzzle.number", i+1) + " " + gradeName(p.grade)
	}
	if s.solved[p.key] {
		what += " ✓"
	}
	return s.T("rule."+p.start.Rule.String()) + " · " + what
}

func (s *Screen) status() view.Widget {
	switch {
	case s.game.Result().Over:
		return view.In(view.Prompt, s.Text(view.Plain, map[bool]string{false: "puzzle.solved", true: "puzzle.solved-helped"}[s.place.Helped]))
	case s.thinking.Busy():
		return view.In(view.Card, s.Text(view.Plain, "play.thinking"))
	case s.wrong != nil:
		return view.In(view.Card, s.Text(view.Bad, "puzzle.wrong", *s.wrong))
	case s.hint != nil:
		return view.In(view.Card, s.Text(view.Plain, "play.hinted", *s.hint))
	case len(s.place.Moves) > 0:
		return view.In(view.Card, view.Text{Style: view.Good, Text: s.praise()})
	}
	return view.In(view.Card, view.Text{Text: s.table.Turn()})
}

// progress has a row for each grade, which leads to its first unsolved puzzle.
func (s *Screen) progress() view.Widget {
	rows := []view.Widget{s.Text(view.Heading, "puzzle.progress")}
	for _, grade := range []int{1, 2, 3, 4, 5, 0} {
		group := slices.DeleteFunc(slices.Clone(s.all), func(p puzzle) bool { return p.grade != grade })
		open := slices.DeleteFunc(slices.Clone(group), func(p puzzle) bool { return s.solved[p.key] })
		if len(group) == 0 {
			rows = append(rows, s.Text(view.Quiet, "puzzle.no-own"))
			continue
		}
		name := s.T("puzzle.grade." + [...]string{"own", "first", "easy", "medium", "hard", "hardest"}[grade])
		rows = append(rows, view.In("tally",
			view.Button{Label: s.T("puzzle.count", name, len(group)-len(open), len(group)), Do: func() { s.choose(append(open, group[0])[0]) }},
			view.Progress{Label: name, Done: 1 - float64(len(open))/float64(len(group))}))
	}
	return view.In(view.Sheet, rows...)
}

package pegs

import (
	"cmp"

	"stonepeg/engine/peg"
	"stonepeg/wasm/internal/scene"
	"stonepeg/wasm/internal/task"
)

// A tool is what a press on the board paints, named as its phrase is.
type tool string

const (
	pegTool    tool = "peg"
	holeTool   tool = "hole"
	eraserTool tool = "eraser"
	goalTool   tool = "goal"
)

// An editor changes a draft, which it saves at every step.
type editor struct {
	*Screen
	draft   draft
	drawn   peg.Board // the draft's, which is asked for at every cell
	history []draft   // for Undo
	tool    tool
	stroke  *peg.Cell // what the press under way paints
}

// makeLayout takes up the draft that was put aside, or starts from the position on the board.
func (s *Screen) makeLayout() {
	d, ok := s.drafts.Load("")
	if !ok {
		d = draftOf(s.puzzle.Layout, "")
		d.Name, d.Rows = "", s.game.Board().String()
	}
	s.edit(d)
	s.Say(s.T("editor.opened"))
}

// startDraft edits d. A draft that was put aside is one Undo away.
func (s *Screen) startDraft(d draft) {
	aside, ok := s.drafts.Load("")
	if s.edit(d); ok {
		s.editor.history = []draft{aside}
	}
	s.Say(s.T("editor.opened"))
}

func (s *Screen) edit(d draft) {
	s.inspection.Stop()
	s.editor = &editor{Screen: s, tool: pegTool}
	s.editor.set(d)
}

// shelveDraft closes the editor, as when a link brings a layout, and keeps its draft.
func (s *Screen) shelveDraft() {
	if s.editor != nil {
		s.editor.draft.Open = false
		s.drafts.Save("", s.editor.draft)
		s.editor = nil
	}
}

// set makes d the draft, and has it judged.
func (e *editor) set(d draft) {
	e.draft, e.draft.Open, e.drawn = d, true, d.board()
	e.drafts.Save("", e.draft)
	if e.coach.forget(); d.playable() {
		question := task.Question{Layout: task.Layout(toStored(d.layout()))}
		e.follow(question, func() { e.Show(e.Screen) }, func(news, _ bool) {
			if news {
				e.Say(e.T("common.sentences", e.T("editor.pegs", d.board().Pegs()), e.spoken("editor.verdict.")))
			}
		})
	}
}

// change is set, as a step that can be undone.
func (e *editor) change(d draft) {
	e.history = append(e.history, e.draft)
	e.set(d)
}

func (e *editor) undo() {
	last := len(e.history) - 1
	d := e.history[last]
	if e.history = e.history[:last]; d.ID == e.draft.ID {
		d.Name = cmp.Or(e.draft.Name, d.Name)
	}
	e.set(d)
}

func (e *editor) rename(name string) {
	e.draft.Name = name
	e.drafts.Save("", e.draft)
}

func (e *editor) setGoal(goal peg.Goal) {
	d := e.draft
	if d.Pegs, d.Hole = goal.Pegs, nil; goal.Fixed {
		if d.board().At(goal.Hole) == peg.NoHole {
			d = d.painted(goal.Hole, peg.Empty)
		}
		d.Hole = &goal.Hole
	}
	e.change(d)
	e.Say(e.goalOf(d.board(), goal))
}

// close leaves the editor, and drops its draft.
func (e *editor) close() {
	e.drafts.Delete("")
	e.editor = nil
	e.watch()
}

func (e *editor) discard() {
	if e.close(); len(e.history) > 0 || e.draft.Rows != e.game.Board().String() {
		e.Notify(e.T("editor.discarded"), e.Button("common.undo", func() {
			e.Show(e.Screen)
			e.startDraft(e.draft)
		}))
	}
}

func (e *editor) save() {
	l := e.draft.layout()
	l.Name = cmp.Or(l.Name, e.T("editor.untitled"))
	e.close()
	e.keep(e.draft.ID, l)
}

// Press begins a stroke. On a cell that is already as the tool would make it,
// the stroke takes that away instead, so that a second tap undoes the first.
func (e *editor) Press(at scene.Cell, _ scene.Device) {
	if e.tool == goalTool {
		e.setGoal(peg.Goal{Pegs: 1, Fixed: true, Hole: peg.Hole(at)})
		return
	}
	cells := map[tool][2]peg.Cell{
		pegTool: {peg.Peg, peg.Empty}, holeTool: {peg.Empty, peg.NoHole}, eraserTool: {peg.NoHole, peg.Empty},
	}[e.tool]
	if e.stroke = &cells[0]; e.drawn.At(peg.Hole(at)) == cells[0] {
		e.stroke = &cells[1]
	}
	e.change(e.draft.painted(peg.Hole(at), *e.stroke))
	e.Say(e.cellName(at))
}

// Hover carries a stroke on.
func (e *editor) Hover(at scene.Cell, by scene.Device) {
	if e.stroke != nil && at != scene.Nowhere && by != scene.Keyboard && e.drawn.At(peg.Hole(at)) != *e.stroke {
		e.set(e.draft.painted(peg.Hole(at), *e.stroke))
	}
}

// Release ends a stroke.
func (e *editor) Release(_, _ scene.Cell, _ scene.Device) { e.stroke = nil }

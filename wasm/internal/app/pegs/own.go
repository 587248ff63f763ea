package pegs

import (
	"slices"
	"strings"

	"stonepeg/engine/peg/layout"
	"stonepeg/wasm/internal/view"
)

// ownActions are what can be done to the player's own layout on the board.
func (s *Screen) ownActions() view.Widget {
	return view.In("row fit",
		s.Button("editor.edit", func() { s.startDraft(draftOf(s.puzzle.Layout, s.puzzle.id)) }),
		s.Button("editor.rename", s.openRename),
		s.Button("editor.duplicate", s.duplicate),
		s.Button("common.delete", s.deleteLayout))
}

// tidyName makes a name one line, and short enough for a file.
func tidyName(name string) string {
	runes := []rune(strings.Join(strings.Fields(name), " "))
	return string(runes[:min(len(runes), layout.MaxName)])
}

// keep saves a layout in place of the one with that id, or as a new one, and
// plays it. A name that another has gets a number.
func (s *Screen) keep(id string, l layout.Layout) {
	at := slices.IndexFunc(s.own, func(p *puzzle) bool { return p.id == id })
	index := s.index()
	if at < 0 {
		id, at = s.NewID(), len(s.own)
		s.own = append(s.own, nil)
	} else {
		delete(index, s.own[at].Name)
	}
	for n, name := 2, l.Name; index[l.Name] != nil; n++ {
		l.Name = numbered(name, n)
	}
	s.layouts.Save(id, toStored(l))
	s.own[at] = newPuzzle(l)
	s.own[at].id = id
	s.choose(s.own[at])
}

func (s *Screen) duplicate() { s.keep("", s.puzzle.Layout) }

func (s *Screen) openRename() {
	p, name := s.puzzle, s.puzzle.Name
	rename := func() {
		if tidyName(name) != "" {
			s.Close()
			s.keep(p.id, layout.Layout{Name: tidyName(name), Board: p.Board, Goal: p.Goal})
		}
	}
	s.Open(func() view.Dialog {
		return view.Dialog{
			Title: s.T("editor.rename"),
			Body: []view.Widget{view.Input{
				Label: s.T("editor.name"), Value: name, Limit: layout.MaxName,
				Set: func(typed string) { name = typed }, Submit: func(string) { rename() },
			}},
			Buttons: []view.Widget{s.Button("common.cancel", s.Close), s.Primary("editor.save", rename).When(tidyName(name) != "")},
		}
	})
}

func (s *Screen) deleteLayout() {
	gone := s.puzzle
	s.layouts.Delete(gone.id)
	s.own = slices.DeleteFunc(s.own, func(p *puzzle) bool { return p == gone })
	s.choose(s.classics[0])
	s.Notify(s.T("common.deleted", gone.Name), s.Button("common.undo", func() {
		s.layouts.Save(gone.id, toStored(gone.Layout))
		s.Show(s)
		s.choose(s.index()[gone.Name])
	}))
}

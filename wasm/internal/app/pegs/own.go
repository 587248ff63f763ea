package pegs

import (
	"fmt"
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

// index finds the player's own layouts by name.
func (s *Screen) index() map[string]*puzzle {
	index := map[string]*puzzle{}
	for _, p := range s.own {
		index[p.Name] = p
	}
	return index
}

// add keeps a layout, unless it is there already. It never replaces another of
// the same name, but takes a number.
func (s *Screen) add(l layout.Layout, index map[string]*puzzle) *puzzle {
	for n, name := 2, l.Name; index[l.Name] != nil; n++ {
		if known := index[l.Name]; known.Board == l.Board && known.Goal == l.Goal {
			return known
		}
		l.Name = numbered(name, n)
	}
	id := s.NewID()
	s.layouts.Save(id, toStored(l))
	index[l.Name] = s.remember(id, l)
	return index[l.Name]
}

func numbered(name string, n int) string {
	return fmt.Sprintf("%.*s (%d)", layout.MaxName-len(" (5000)"), name, n)
}

// keep saves a layout under that id, or under a new one if it is empty, and
// plays it. A name that another has gets a number.
func (s *Screen) keep(id string, l layout.Layout) {
	if id == "" {
		id = s.NewID()
	}
	at := slices.IndexFunc(s.own, func(p *puzzle) bool { return p.id == id })
	index := s.index()
	if at < 0 {
		at, s.own = len(s.own), append(s.own, nil)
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
		s.Show(s)
		s.keep(gone.id, gone.Layout)
	}))
}

package study

import (
	"slices"
	"time"

	"stonepeg/engine/gomoku/record"
	"stonepeg/wasm/internal/app/archive"
	"stonepeg/wasm/internal/task"
)

// Writing a large tree holds the page up, so that waits until the player pauses.
const (
	largeSGF    = 50_000 // bytes
	savingPause = 3 * time.Second
)

// prune deletes the move on show, with all that follows it.
func (s *Screen) prune() {
	gone, parent, tree := s.node, s.node.Parent, s.tree
	before := slices.Clone(parent.Children)
	parent.Children = slices.DeleteFunc(parent.Children, func(child *record.Node) bool { return child == gone })
	s.changed()
	s.goTo(parent)
	s.Notify(s.T("study.pruned", gone.Move), s.Button("common.undo", func() {
		if s.tree == tree && s.setup == nil {
			added := slices.DeleteFunc(parent.Children, func(child *record.Node) bool { return slices.Contains(before, child) })
			parent.Children = slices.Concat(before, added)
			s.changed()
			s.visit(gone)
		}
	}))
}

func (s *Screen) comment(text string) {
	s.node.Comment = text
	s.changed()
}

// changed follows every change to the tree.
func (s *Screen) changed() {
	if len(s.entry.SGF) < largeSGF {
		s.save()
	} else {
		s.saving.Hold(s.Clock.After(savingPause, s.save))
	}
}

// save stores the tree. A game that was played stays as it was,
// and one that another tab has changed does too: this becomes an analysis beside it.
func (s *Screen) save() {
	s.saving.Stop()
	if stored, ok := s.games.Load(s.place.Game); ok && (stored.Mode != archive.Analysis || stored.SGF != s.entry.SGF) {
		s.place.Game = s.NewID()
	}
	s.entry = archive.EntryOfRecord(task.Record{
		Position: task.Position{Setup: s.tree.Setup, Moves: s.tree.Root.End().Moves()},
		Black:    s.tree.Black, White: s.tree.White, SGF: s.tree.SGF(),
	}, s.Clock.Now())
	s.games.Save(s.place.Game, s.entry)
	s.places.Save("", s.place)
}

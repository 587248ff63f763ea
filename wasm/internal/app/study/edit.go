package study

import (
	"time"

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
	gone, tree := s.node, s.tree
	undo := gone.Cut()
	s.changed()
	s.goTo(gone.Parent)
	s.Notify(s.T("study.pruned", gone.Move), s.Button("common.undo", func() {
		if s.tree == tree && s.setup == nil {
			undo()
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
	s.entry = archive.EntryOfRecord(task.RecordOf(s.tree), s.Clock.Now())
	s.games.Save(s.place.Game, s.entry)
	s.places.Save("", s.place)
}

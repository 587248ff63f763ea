package play

import (
	"errors"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/wasm/internal/app/archive"
)

// A record is the player's results against one level.
type record struct {
	Won    int `json:"won,omitempty"`
	Helped int `json:"helped,omitempty"` // won, but after a hint or an undo, or from a given position
	Drawn  int `json:"drawn,omitempty"`
	Lost   int `json:"lost,omitempty"`
}

func (r record) Check() error {
	if min(r.Won, r.Helped, r.Drawn, r.Lost) < 0 {
		return errors.New("a count is negative")
	}
	return nil
}

// join takes the greater counts and not the sums, since a backup may count the same games.
func (r record) join(other record) record {
	return record{max(r.Won, other.Won), max(r.Helped, other.Helped), max(r.Drawn, other.Drawn), max(r.Lost, other.Lost)}
}

// finish follows a move or a resignation, either of which may end the game.
func (s *Screen) finish() {
	result := s.result()
	if s.announceResult(); !result.Over || s.entry.Mode != archive.Computer {
		return
	}
	r, _ := s.records.Load(s.entry.Level.String())
	switch {
	case result.Winner == gomoku.None:
		r.Drawn++
	case result.Winner != s.entry.Player:
		r.Lost++
	case s.entry.Helped:
		r.Helped++
	default:
		r.Won++
	}
	s.records.Save(s.entry.Level.String(), r)
}

func (s *Screen) describeRecord(l level.Level) string {
	r, ok := s.records.Load(l.String())
	if !ok {
		return s.T("record.none")
	}
	return s.T("record.counts", r.Won, r.Helped, r.Drawn, r.Lost)
}

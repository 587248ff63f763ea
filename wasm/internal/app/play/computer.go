package play

import (
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/wasm/internal/task"
)

// pause is the least time before a reply, so that the two stones are seen and
// heard apart.
const pause = 300 * time.Millisecond

// think drops what the computer was thinking, and starts again if it is to move.
func (s *Screen) think() {
	s.thinking.Stop()
	if s.failed = false; !s.computersTurn() {
		return
	}
	began := s.Clock.Now()
	request := task.MoveRequest{Position: task.At(s.game), Seed: s.Random.Uint64()}
	s.thinking.Hold(task.Move.Ask(s.Worker, request, func(p gomoku.Point, err error) {
		if s.failed = err != nil; s.failed {
			s.Say(s.T("worker.failed"))
			return
		}
		s.thinking.Hold(s.Clock.After(pause-s.Clock.Now().Sub(began), func() { s.Play(p) }))
	}))
}

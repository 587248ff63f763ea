package play

import (
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/level"
	"stonepeg/wasm/internal/task"
)

// pause comes before the computer thinks, so that the two stones are seen and heard
// apart, and the player's has the processor to itself while it lands.
const pause = 250 * time.Millisecond

func (s *Screen) request(l level.Level) task.MoveRequest {
	return task.MoveRequest{Position: task.At(s.game), Level: l, Seed: s.Random.Uint64(), Swap2: s.entry.Swap2, Choices: s.entry.Choices}
}

// think drops what the computer was thinking, and starts again if it is to move.
func (s *Screen) think() {
	s.thinking.Stop()
	if s.failed, s.hint = false, nil; s.computersTurn() {
		s.thinking.Hold(s.Clock.After(pause, s.askMove))
	}
}

func (s *Screen) askMove() {
	s.thinking.Hold(task.Move.Ask(s.Worker, s.request(s.entry.Level), func(reply task.MoveReply, err error) {
		switch s.failed = err != nil; {
		case s.failed:
			s.Say(s.T("worker.failed"))
		case reply.Choice != nil:
			s.choose(*reply.Choice)
		default:
			s.Play(reply.Point)
		}
	}))
}

func (s *Screen) canHint() bool {
	return s.MayPlay() && s.step() == gomoku.Settled && s.hint == nil && !s.thinking.Busy()
}

// refuses tells the player if the engine may not look at a game.
func (s *Screen) refuses(game *gomoku.Game) bool {
	barred := s.Barred(game)
	if barred {
		s.Notify(s.T("study.barred"))
	}
	return barred
}

func (s *Screen) askHint() {
	if s.refuses(s.game) {
		return
	}
	s.entry.Helped = true
	s.changed()
	s.thinking.Hold(task.Move.Ask(s.Worker, s.request(level.Master), func(reply task.MoveReply, err error) {
		if s.thinking.Stop(); err != nil {
			s.Notify(s.T("worker.failed"))
			return
		}
		s.hint = &reply.Point
		s.Say(s.T("play.hinted", reply.Point))
	}))
}

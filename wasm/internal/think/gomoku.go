package think

import (
	"context"
	"sync"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/ai"
	"stonepeg/wasm/internal/task"
)

const (
	tableBytes   = 16 << 20
	openingNodes = 200_000
)

// A player does the tasks of Gomoku, with an engine that is made on first use.
type player struct{ engine func() *ai.Engine }

func (t *Thinker) learnGomoku() {
	p := player{sync.OnceValue(func() *ai.Engine { return ai.New(tableBytes) })}
	handle(t, task.Move, p.move)
}

func (p player) move(ctx context.Context, request task.MoveRequest, _ func(task.MoveReply)) (task.MoveReply, error) {
	game, err := request.Unfinished()
	if err != nil {
		return task.MoveReply{}, err
	}
	if _, step := request.Choices.Next(len(request.Moves)); request.Swap2 && step != gomoku.Settled {
		opening := p.engine().Open(ctx, game, request.Choices, openingNodes, request.Seed)
		if opening.Stones == nil {
			return task.MoveReply{Choice: &opening.Choice}, nil
		}
		return task.MoveReply{Point: opening.Stones[0]}, nil
	}
	began := time.Now()
	elapsed := func() time.Duration { return time.Since(began) }
	return task.MoveReply{Point: p.engine().Move(ctx, game, request.Level, request.Seed, elapsed)}, nil
}

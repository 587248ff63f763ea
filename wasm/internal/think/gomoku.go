package think

import (
	"context"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/ai"
	"stonepeg/wasm/internal/task"
)

func (t *Thinker) learnGomoku() { handle(t, task.Move, t.move) }

func (t *Thinker) move(_ context.Context, request task.MoveRequest, _ func(gomoku.Point)) (gomoku.Point, error) {
	game, err := gomoku.NewGame(request.Setup, request.Moves...)
	if err != nil {
		return gomoku.Point{}, err
	}
	return ai.New(0).Move(context.Background(), game, ai.Classic, request.Seed, nil), nil
}

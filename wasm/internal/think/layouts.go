package think

import (
	"context"

	"stonepeg/engine/charset"
	"stonepeg/engine/peg/layout"
	"stonepeg/wasm/internal/task"
)

func (t *Thinker) learnPegs(Fetch) { handle(t, task.ReadLayouts, readLayouts) }

func readLayouts(_ context.Context, data []byte, _ func(task.Layouts)) (task.Layouts, error) {
	var file task.Layouts
	layouts, problems, err := layout.Read(data, charset.Decode)
	if err != nil {
		file.Problems = []task.Problem{{Key: task.LayoutCause(err)}}
	}
	for _, l := range layouts {
		file.Layouts = append(file.Layouts, task.Layout{Name: l.Name, Rows: l.Board.String(), Goal: l.Goal.Text(l.Board)})
	}
	for _, p := range problems {
		file.Problems = append(file.Problems, task.Problem{
			Name: p.Name, Line: p.Line, Key: task.LayoutCause(p.Err), Args: []any{p.Got, p.Want},
		})
	}
	return file, nil
}

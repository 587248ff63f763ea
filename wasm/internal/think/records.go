package think

import (
	"context"
	"errors"

	"stonepeg/engine/charset"
	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/record"
	"stonepeg/engine/peg/layout"
	"stonepeg/wasm/internal/task"
)

func readRecords(_ context.Context, data []byte, _ func(task.Records)) (task.Records, error) {
	var file task.Records
	records, err := record.Read(data, func(sample []byte) func([]byte) string { return charset.Detect(sample) })
	if bad, ok := errors.AsType[*record.Error](err); ok {
		layouts, _, _ := layout.Read(data, charset.Decode)
		return task.Records{Fault: new(faultOf(bad)), Layouts: len(layouts) > 0}, nil
	}
	for _, r := range records {
		file.Games = append(file.Games, task.Record{
			Position: task.Position{Setup: r.Setup, Moves: r.Root.End().Moves()}, Black: r.Black, White: r.White, SGF: r.SGF(),
		})
		for _, warning := range r.Warnings {
			file.Warnings = append(file.Warnings, faultOf(warning))
		}
	}
	return file, err
}

func faultOf(bad *record.Error) task.Fault {
	fault := task.Fault{Line: bad.Line, Move: bad.Move, Text: bad.Text, Key: "file.syntax"}
	for cause, key := range map[error]string{
		record.ErrFormat: "file.format", record.ErrTruncated: "file.truncated", record.ErrBoardSize: "link.size",
		record.ErrSetup: "file.setup", record.ErrTooLarge: "file.too-large", record.ErrTooMany: "file.too-many",
		record.ErrRuleChanged: "file.rule-changed", record.ErrPlayedOn: "file.played-on",
	} {
		if errors.Is(bad, cause) {
			fault.Key = key
			return fault
		}
	}
	if move, ok := errors.AsType[*gomoku.MoveError](bad); ok {
		fault.Key, fault.Text = task.MoveCause(move.Err), move.Point.String()
	}
	return fault
}

package think

import (
	"context"
	"errors"
	"slices"
	"sort"
	"time"

	"stonepeg/engine/peg"
	"stonepeg/engine/peg/english"
	"stonepeg/engine/peg/solver"
	"stonepeg/wasm/internal/task"
)

const (
	adviceTime = 8500 * time.Millisecond // for the position itself
	sideTime   = time.Second             // for each position before or after it
	maxKnown   = 5000
	// With fewer pegs, a search of the English board is as quick as its table.
	tablePegs = 18
)

// An adviser remembers its answers, and every position along its solutions. So
// a player who follows one hint gets the next at once, however hard the board.
type adviser struct {
	fetch Fetch
	table *english.Table
	known map[pegPosition]solver.Answer
}

type pegPosition struct {
	board peg.Board
	goal  peg.Goal
}

func parseLayout(l task.Layout) (peg.Board, peg.Goal, error) {
	board, boardErr := peg.ParseBoard(l.Rows)
	goal, goalErr := peg.ParseGoal(l.Goal, board)
	return board, goal, errors.Join(boardErr, goalErr)
}

func refute(ctx context.Context, l task.Layout, _ func(string)) (string, error) {
	board, goal, err := parseLayout(l)
	if err != nil {
		return "", err
	}
	return string(solver.Solve(&timed{Context: ctx, began: time.Now(), limit: sideTime}, board, goal).Proof), nil
}

func (a *adviser) advise(ctx context.Context, q task.Question, report func(task.Advice)) (task.Advice, error) {
	began := time.Now()
	start, goal, layoutErr := parseLayout(q.Layout)
	game, gameErr := peg.NewGame(start, q.Jumps...)
	if err := errors.Join(layoutErr, gameErr); err != nil {
		return task.Advice{}, err
	}
	if a.table == nil && english.Applies(start, goal) && start.Pegs() >= tablePegs {
		// Without the table the answers are slower, but as true.
		if data, err := a.fetch("pegs/english.bin"); err == nil {
			a.table, _ = english.Read(data)
		}
	}

	board := game.Board()
	answer := a.solve(&timed{Context: ctx, began: began, limit: adviceTime, report: report}, start, board, goal)
	advice := task.Advice{Verdict: string(answer.Verdict), Solution: answer.Jumps, Proof: string(answer.Proof)}
	judge := func(board peg.Board) solver.Verdict {
		return a.solve(&timed{Context: ctx, began: time.Now(), limit: sideTime}, start, board, goal).Verdict
	}
	switch {
	case answer.Verdict == solver.No:
		report(advice)
		// Every position before a winnable one is winnable.
		firstLost := sort.Search(len(q.Jumps), func(jumps int) bool {
			earlier, _ := peg.NewGame(start, q.Jumps[:jumps]...)
			return judge(earlier.Board()) != solver.Yes
		})
		if firstLost > 0 {
			advice.Back = len(q.Jumps) - firstLost + 1
		}
	case answer.Verdict == solver.Yes && q.EachJump:
		for _, jump := range board.Jumps() {
			if err := ctx.Err(); err != nil {
				return advice, err
			}
			report(advice)
			next, _ := board.After(jump)
			if verdict := judge(next); verdict == solver.Yes {
				advice.Good = append(advice.Good, jump)
			} else if verdict == solver.No {
				advice.Bad = append(advice.Bad, jump)
			}
		}
	}
	return advice, nil
}

func (a *adviser) solve(ctx context.Context, start, board peg.Board, goal peg.Goal) solver.Answer {
	if answer, ok := a.known[pegPosition{board, goal}]; ok {
		return answer
	}
	if len(a.known) > maxKnown {
		clear(a.known)
	}
	answer := a.table.Solve(ctx, start, board, goal)
	if answer.Verdict == solver.No {
		a.known[pegPosition{board, goal}] = answer
	}
	for i, jump := range answer.Jumps {
		a.known[pegPosition{board, goal}] = solver.Answer{Verdict: solver.Yes, Jumps: slices.Clip(answer.Jumps[i:])}
		board, _ = board.After(jump)
	}
	return answer
}

// timed ends a search at its limit, and reports how much of that is spent.
// context.WithTimeout would hide the parent's Err, in which the worker listens.
type timed struct {
	context.Context //nolint:containedctx // it is a context
	began           time.Time
	limit, reported time.Duration
	report          func(task.Advice) // may be nil
}

func (t *timed) Err() error {
	spent := time.Since(t.began)
	if spent >= t.limit {
		return context.DeadlineExceeded
	}
	if t.report != nil && spent-t.reported > time.Second/4 {
		t.reported = spent
		t.report(task.Advice{Spent: spent.Seconds() / t.limit.Seconds()})
	}
	return t.Context.Err()
}

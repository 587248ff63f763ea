package ai

import (
	"context"
	"slices"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/gomoku/review"
	"stonepeg/engine/internal/proof"
)

const (
	reviewNodes  = 40_000
	proofNodes   = 60_000
	mistakeDrop  = 0.25
	stillWinning = 0.9 // a move that keeps such chances has missed nothing
)

// Review judges the moves of a game, which may be over. It starts from the last,
// since knowing how a move turned out tells it where to look harder.
func (e *Engine) Review(ctx context.Context, played *gomoku.Game, report func(review.Judgement)) {
	moves := played.Moves()
	game, _ := gomoku.NewGame(played.Setup(), moves...)
	reply := Line{Chances: 0.5} // the best line after the move being judged
	if result := game.Result(); !result.Over {
		reply = e.best(ctx, game, reviewNodes)
	} else if result.Winner != gomoku.None {
		reply = Line{Plies: -1}
	}
	for number := len(moves); number > 0 && ctx.Err() == nil; number-- {
		game.Undo()
		judgement, best := e.judge(ctx, game, moves[number-1], reply)
		if judgement.Number, reply = number, best; ctx.Err() == nil {
			report(judgement)
		}
	}
}

func (e *Engine) best(ctx context.Context, game *gomoku.Game, nodes int) Line {
	return e.Analyse(ctx, game, 1, Limits{Nodes: nodes}, nil).Lines[0]
}

// judge also returns the best line in the position before the move.
func (e *Engine) judge(ctx context.Context, game *gomoku.Game, move gomoku.Point, reply Line) (review.Judgement, Line) {
	best := e.best(ctx, game, reviewNodes)
	j := review.Judgement{After: 1 - reply.Chances}
	if best.Plies >= 0 && (reply.Plies > 0 || best.Chances-j.After > mistakeDrop) {
		best = e.best(ctx, game, 4*reviewNodes)
	}
	if best.Moves[0] == move || j.After > best.Chances {
		// The move played was the best, and hindsight knows it better.
		best = Line{Moves: append([]gomoku.Point{move}, reply.Moves...), Chances: j.After, Plies: -reply.Plies}
		j.Before = j.After
		return j, best
	}
	j.Before, j.Better = best.Chances, best.Moves[0]
	if best.Plies > 0 && j.After < stillWinning {
		if j.Line = e.Prove(ctx, game, proofNodes); j.Line != nil && j.Line[0] != move {
			j.Fault, j.Better = review.MissedWin, j.Line[0]
			return j, best
		}
	}
	if reply.Plies > 0 && best.Plies >= 0 {
		if e.loses(ctx, after(game, j.Better)) {
			j.Before, best.Chances, best.Plies = 0, 0, -reply.Plies // the game was lost before this
			return j, best
		}
		if j.Line = e.Prove(ctx, after(game, move), proofNodes); j.Line != nil {
			j.Fault = review.AllowedWin
			return j, best
		}
	}
	if j.Line = nil; j.Before-j.After > mistakeDrop {
		j.Fault, j.Line = review.Mistake, slices.Clone(reply.Moves[:min(len(reply.Moves), 5)])
	}
	return j, best
}

// loses reports whether the last move is proved to lose.
func (e *Engine) loses(ctx context.Context, game *gomoku.Game) bool {
	if game.Result().Over {
		return false
	}
	length, _ := e.proverAt(ctx, game).Win(proof.MaxLength, proofNodes/2)
	return length > 0
}

func after(game *gomoku.Game, move gomoku.Point) *gomoku.Game {
	next, _ := gomoku.NewGame(game.Setup(), append(game.Moves(), move)...)
	return next
}

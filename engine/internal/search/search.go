package search

import (
	"stonepeg/engine/internal/eval"
	"stonepeg/engine/internal/pattern"
	"stonepeg/engine/internal/position"
)

// Depth is counted in parts of a ply, since a move costs more the less likely it is.
const ply = 16

// P is being tuned.
var P = map[string]*int{"reduce": &pReduce, "prune": &pPrune, "futility": &pFutility, "razor": &pRazor, "defend": &pDefend, "asp": &pAsp, "null": &pNull, "dreduce": &pDReduce, "killer": &pKiller, "lost": &pLost, "first": &pFirst, "fmargin": &pFMargin, "four": &pFour, "iir": &pIIR, "cut": &pCut, "pv": &pPV, "hist": &pHist, "sing": &pSing, "fut0": &pFut0, "step": &pStep, "evalr": &pEvalR, "count": &pCount}

var pReduce, pPrune, pFutility, pRazor, pDefend, pAsp, pNull, pDReduce, pKiller, pLost, pFirst, pFMargin, pFour, pIIR, pCut, pPV, pHist, pSing, pFut0, pStep, pEvalR, pCount = 19, 24, 82, 222, 6, 39, 46, 7, 204, 4, 5, 0, 10, 12, 7, 3, 271, 0, 91, 28, -9, 1

// search is alpha-beta with a null window for all but the first move.
func (s *Searcher) search(alpha, beta, depth, height int, cut bool) int {
	p := &s.position
	if s.nodes++; s.nodes >= s.nextCheck && s.mustStop() {
		return 0
	}
	me := p.Turn()
	switch mine := p.Threats(me); {
	case mine&pattern.Five != 0:
		return Win - height - 1
	case p.Threats(me^1)&pattern.Five != 0:
		return s.block(alpha, beta, depth, height, cut)
	case mine&pattern.Winning != 0 && p.Find(me, pattern.Winning) != position.None:
		return Win - height - 3
	case p.Full():
		return 0
	case alpha >= Win-height-5: // nothing here can be quicker than the win in hand
		return alpha
	case beta <= height+4-Win:
		return beta
	}

	known, found := s.table.probe(p.Hash(), height)
	principal := beta-alpha > 1
	if found && (known.depth >= depth && !principal || known.decided()) && known.settles(alpha, beta) {
		return known.value
	}
	value := s.eval.Value(p)
	if found && known.settles(value-1, value+1) && !IsDecided(known.value) {
		value = known.value
	}
	margin := pFut0 + pFutility*depth/ply
	if depth <= 0 {
		margin = 0
	}
	if (!principal || depth <= 0) && value-margin >= beta && !IsDecided(beta) {
		return value
	}
	if !found {
		if win, move := s.fours(height, position.None); move != position.None {
			s.table.store(p.Hash(), entry{win, 0, lower, move}, height)
			return win
		}
	}
	if depth <= 0 || height >= maxHeight || !principal && value+pRazor*(depth+ply)/ply <= alpha && !IsDecided(alpha) {
		if !found && p.Threats(me)&pattern.FourPlus != 0 {
			s.table.store(p.Hash(), entry{}, height) // so that the fours are not tried again
		}
		return value
	}
	if pNull > 0 && !principal && value >= beta && depth >= 3*ply && !s.passed && p.Threats(me^1)&pattern.Winning == 0 && !IsDecided(beta) {
		p.Pass()
		s.passed = true
		v := -s.search(-beta, -beta+1, depth-pNull-depth/4, height+1, !cut)
		s.passed = false
		p.Pass()
		if v >= beta {
			return beta
		}
	}
	if known.move == position.None && depth >= 4*ply {
		depth -= pIIR
	}
	return s.expand(alpha, beta, depth, height, known, value, cut)
}

// block answers a four. Being forced, it costs no depth.
func (s *Searcher) block(alpha, beta, depth, height int, cut bool) int {
	move, holds := s.position.Block()
	if !holds {
		return height + 2 - Win
	}
	s.position.Play(move)
	value := -s.search(-beta, -alpha, depth, height+1, !cut)
	s.position.Undo()
	return value
}

// expand searches the moves of a position, the likeliest first.
func (s *Searcher) expand(alpha, beta, depth, height int, known entry, static int, cut bool) int {
	p := &s.position
	moves := &s.stack[height]
	moves.start(known.move)
	principal := beta-alpha > 1
	result := entry{value: height + 4 - Win, depth: depth, bound: upper, move: known.move}
	step := ply
	if p.Threats(p.Turn()^1)&pattern.Winning != 0 {
		step = pDefend
	}
	slope := pReduce + pDReduce*depth/(8*ply)
	limit := (depth - step + pPrune) * eval.LineUnit / slope
	for tried := 0; ; tried++ {
		move, surprise := s.next(moves, limit)
		if move == position.None {
			break
		}
		if tried > 0 && surprise > limit {
			if result.value > -decided {
				break
			}
			// Every likely move loses. Near the leaves that is as good as a loss, and much cheaper than proving one.
			if !moves.defending && tried > pLost*(depth+ply)/ply && alpha > -eval.MaxValue {
				result.value = -eval.MaxValue
				break
			}
		}
		next := depth - step
		if p.Threat(move, p.Turn())&pattern.Four != 0 {
			next = depth - pFour
		}
		p.Play(move)
		var value int
		if tried == 0 {
			value = -s.search(-beta, -alpha, next-pFirst*surprise/eval.LineUnit, height+1, !principal && !cut)
		} else {
			reduction := surprise*slope/eval.LineUnit + pEvalR*max(min(alpha-static, 400), -200)/200 + pCount*log2[min(tried, 63)]/16
			if cut {
				reduction += pCut
			}
			if principal {
				reduction -= pPV
			}
			reduction = max(reduction, 0)
			value = -s.search(-alpha-1, -alpha, next-reduction, height+1, true)
			if value > alpha && reduction > 0 && next > 0 {
				value = -s.search(-alpha-1, -alpha, next, height+1, !cut)
			}
			if value > alpha && value < beta {
				value = -s.search(-beta, -alpha, next, height+1, false)
			}
		}
		p.Undo()
		if s.stopped {
			return 0
		}
		result.value = max(result.value, value)
		if value > alpha {
			alpha, result.move, result.bound = value, move, exact
		}
		if value >= beta {
			result.bound = lower
			s.reward(moves, move, depth, height)
			break
		}
	}
	s.table.store(p.Hash(), result, height)
	return result.value
}

var log2 = func() (t [64]int) {
	for i := 1; i < 64; i++ {
		for 1<<(t[i]+1) <= i*i*i*i {
			t[i]++
		}
		t[i] *= 4
	}
	return t
}()

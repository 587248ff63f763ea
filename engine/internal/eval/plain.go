package eval

import (
	"math"

	"stonepeg/engine/internal/pattern"
	"stonepeg/engine/internal/position"
)

// These three kernels define the arithmetic, overflow included. Their twins with
// vector instructions must agree with them bit for bit.

// plainAccumulate moves the board's sum on by one stone.
func plainAccumulate(to, from *sum, values *[pattern.MaxLines]sum, changes []position.Change) {
	*to = *from
	for _, change := range changes {
		was, now := &values[line(change.Lines, 0)], &values[line(change.Now, 0)]
		a, b, c := &values[line(change.Lines, 1)], &values[line(change.Lines, 2)], &values[line(change.Lines, 3)]
		for i := range to {
			rest := a[i] + b[i] + c[i]
			to[i] += max(rest+now[i], 0) - max(rest+was[i], 0)
		}
	}
}

// plainForward runs the hidden layer.
func plainForward(h *head, board *sum) (output int32) {
	hidden := h.bias
	for lane, x := range board {
		for i, weight := range &h.weights[lane] {
			hidden[i] += int32(uint16(x)) * weight
		}
	}
	for i, x := range hidden {
		output += max(x, 0) >> hiddenShift * h.output[i]
	}
	return output
}

func plainRate(n *Net, p *position.Position, moves []position.Cell, bonus *Bonus, rated *[512]Rated) Rated {
	best, table := Rated(math.MinInt32), &n.policies[p.Turn()]
	for i, move := range moves {
		lines := p.Spots[move].Lines
		a, b, c, d := &table[line(lines, 0)], &table[line(lines, 1)], &table[line(lines, 2)], &table[line(lines, 3)]
		var policy int16
		for pro := range Lanes / 2 {
			con := pro + Lanes/2
			policy += max(a[pro]+b[pro]+c[pro]+d[pro], 0) - max(a[con]+b[con]+c[con]+d[con], 0)
		}
		rated[i] = Rate(move, int(policy+bonus[move])+n.nearness(move, p.Move(0), p.Move(1)))
		best = max(best, rated[i])
	}
	return best
}

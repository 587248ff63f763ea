package pegs

import (
	"cmp"
	"errors"

	"stonepeg/engine/peg"
)

// progress is what is stored of the play on one layout.
type progress struct {
	Rows   string `json:"rows"`
	Jumps  string `json:"jumps,omitempty"`
	Undone int    `json:"undone,omitempty"` // how many of the last jumps are taken back
	Help   help   `json:"help,omitempty"`
	results
}

// help says whether a game has had a hint, the coach or the solution.
type help string

const (
	unaided help = ""
	helped  help = "helped"
	// A helped game was restarted. Redo would bring it back, and a jump by hand
	// begins an unaided one.
	restarted help = "restarted"
)

// results are the best scores, without help and with it.
type results struct {
	Best       *score `json:"best,omitempty"`
	BestHelped *score `json:"bestHelped,omitempty"`
}

func (r *results) record(score *score, help help) {
	if help != unaided {
		r.BestHelped = better(r.BestHelped, score)
	} else {
		r.Best = better(r.Best, score)
	}
}

func (r results) solved() bool {
	best := better(r.Best, r.BestHelped)
	return best != nil && best.Won
}

func (p progress) game() (*peg.Game, error) {
	board, boardErr := peg.ParseBoard(p.Rows)
	jumps, jumpsErr := peg.ParseJumps(p.Jumps)
	game, err := peg.NewGame(board, jumps...)
	if err := errors.Join(boardErr, jumpsErr, err); err != nil {
		return nil, err
	}
	if p.Undone < 0 || p.Undone > len(jumps) {
		return nil, errors.New("more jumps undone than made")
	}
	for range p.Undone {
		game.Undo()
	}
	return game, nil
}

func (p progress) Check() error {
	if p.Help != unaided && p.Help != helped && p.Help != restarted {
		return errors.New("an unknown kind of help")
	}
	_, err := p.game()
	return err
}

// A score is how a game ended.
type score struct {
	Pegs  int  `json:"pegs"`
	Moves int  `json:"moves"`
	Won   bool `json:"won,omitempty"`
}

// better picks the better of two scores, either of which may be nil.
func better(a, b *score) *score {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case a.Won && !b.Won, a.Won == b.Won && cmp.Or(a.Pegs-b.Pegs, a.Moves-b.Moves) <= 0:
		return a
	}
	return b
}

// rating is the key of the traditional title. That counts down to one peg, so
// a goal of more pegs shifts the scale.
func (s score) rating(goal peg.Goal) string {
	if s.Won {
		return "rating.genius"
	}
	titles := []string{"rating.master", "rating.top", "rating.clever", "rating.very-good", "rating.good", "rating.ordinary"}
	return titles[min(s.Pegs-goal.Pegs, len(titles)-1)]
}

package peer

import (
	"time"

	"stonepeg/engine/gomoku"
)

// A table is the state of a match after some events: the same on both sides.
type table struct {
	settings   Settings
	firstBlack seat
	taken      [2]uint32 // events played, void ones too

	round
	wins    [2]int
	draws   int
	phrases [2]Phrase
	said    [2]int
	left    [2]stamp
}

// A round is one game of the match.
type round struct {
	number  uint32
	game    *gomoku.Game
	stones  int
	swap    gomoku.Swap2
	opening int                // stones that cannot be taken back
	clocks  [][2]time.Duration // after each number of stones
	ending  Ending
	winner  seat // if the ending has one

	moved, undone stamp // what last began a turn, and the last take-back
	request       Request
	asker         stamp
	refused       Request // to asker, in this position
	asked         [2][Rematch + 1]bool
}

func newTable(settings Settings, firstBlack seat) *table {
	t := &table{settings: settings, firstBlack: firstBlack}
	t.nextGame(stamp{})
	return t
}

func (t *table) nextGame(at stamp) {
	each := time.Duration(t.settings.Minutes) * time.Minute
	t.round = round{
		number: t.number + 1,
		game:   must(t.settings.newGame()),
		clocks: [][2]time.Duration{{each, each}},
		moved:  at,
	}
}

// opener is who places this game's first stone. The seats take it in turns.
func (t *table) opener() seat { return t.firstBlack ^ seat((t.number-1)%2) }

// next says who must do what.
func (t *table) next() (seat, gomoku.Step) {
	if !t.settings.Swap2 {
		return t.opener() ^ seat(t.stones%2), gomoku.Settled
	}
	who, step := t.swap.Next(t.stones)
	return t.opener() ^ seat(who), step
}

func (t *table) colour(s seat) gomoku.Colour {
	switch {
	case t.settings.Swap2:
		return t.swap.Colour(gomoku.Seat(s ^ t.opener()))
	case s == t.opener():
		return gomoku.Black
	}
	return gomoku.White
}

func (t *table) abandoned() bool { return t.left != [2]stamp{} }

// timed reports whether the turn counts against a clock. Each side's first move
// and the Swap2 opening are free, so nobody loses before sitting down.
func (t *table) timed() bool {
	_, step := t.next()
	return t.settings.Minutes > 0 && t.ending == Unfinished && t.stones >= 2 && step == gomoku.Settled
}

func (t *table) clock(s seat) time.Duration { return t.clocks[t.stones][s] }

// apply plays an event, or changes nothing and says why not.
func (t *table) apply(by seat, e event) error {
	at := stamp{by, e.seq}
	// An event that crossed a leaving still counts: nobody escapes a five by
	// pretending to have left before it came.
	if gone := t.left[by.other()]; t.left[by].seq > 0 || gone.seq > 0 && !gone.missedBy(by, e) {
		return ErrNotNow
	}
	switch e.code {
	case codeLeave:
		t.left[by] = at
	case codePhrase:
		if phrase := Phrase(e.args[0]); phrase.known() {
			t.phrases[by] = phrase
			t.said[by]++
		}
	case codeMove, codeChoice, codeFlag, codeResign, codeWinner, codeTakeBack, codeDraw, codeRematch, codeAnswer:
		if e.game != t.number {
			return ErrNotNow
		}
		return t.applyToGame(at, e)
	}
	return nil
}

func (t *table) applyToGame(at stamp, e event) error {
	switch e.code {
	case codeTakeBack:
		return t.ask(at, e, TakeBack)
	case codeDraw:
		return t.ask(at, e, Draw)
	case codeRematch:
		return t.ask(at, e, Rematch)
	case codeAnswer:
		return t.answer(at, e)
	case codeWinner: // checked, and never believed
		if t.ending != Five || gomoku.Colour(e.args[0]) != t.colour(t.winner) {
			return ErrNotNow
		}
		return nil
	}
	if t.ending != Unfinished {
		return gomoku.ErrOver
	}
	if e.code == codeResign {
		t.end(Resigned, at.by.other())
		return nil
	}
	if mover, _ := t.next(); mover != at.by || t.moved.missedBy(at.by, e) {
		return errTurn
	}
	switch e.code {
	case codeMove:
		return t.move(at, e)
	case codeChoice:
		return t.choose(at, gomoku.Choice(e.args[0]))
	}
	if !t.timed() {
		return ErrNotNow
	}
	t.clocks[t.stones][at.by] = 0
	t.end(OutOfTime, at.by.other())
	return nil
}

func (t *table) move(at stamp, e event) error {
	if _, step := t.next(); step == gomoku.ChooseOrAdd || step == gomoku.ChooseColour {
		return ErrNotNow
	}
	clocks := t.clocks[t.stones]
	if t.timed() {
		spent := time.Duration(e.spent) * time.Millisecond
		if spent >= clocks[at.by] {
			return ErrNotNow
		}
		clocks[at.by] += time.Duration(t.settings.Increment)*time.Second - spent
	}
	if err := t.game.Play(gomoku.Point{X: int(e.args[0]) - 1, Y: t.settings.Size - int(e.args[1])}); err != nil {
		return err
	}
	t.stones++
	t.clocks = append(t.clocks, clocks)
	t.beginTurn(at)
	if result := t.game.Result(); result.Winner != gomoku.None {
		t.end(Five, at.by)
	} else if result.Over {
		t.end(NoMoves, at.by)
	}
	return nil
}

func (t *table) choose(at stamp, choice gomoku.Choice) error {
	if !t.settings.Swap2 {
		return gomoku.ErrChoice
	}
	swap, err := t.swap.Choose(t.stones, choice)
	if err != nil {
		return err
	}
	t.swap, t.opening = swap, t.stones
	t.beginTurn(at)
	return nil
}

// beginTurn lets a request lapse, but for a draw offer by the one who moved.
func (t *table) beginTurn(at stamp) {
	if t.request != Draw || t.asker.by != at.by {
		t.request = NoRequest
	}
	t.moved, t.refused, t.asked = at, NoRequest, [2][Rematch + 1]bool{}
}

func (t *table) end(ending Ending, winner seat) {
	t.ending, t.winner = ending, winner
	t.request, t.refused = NoRequest, NoRequest
	if ending.decisive() {
		t.wins[winner]++
	} else {
		t.draws++
	}
}

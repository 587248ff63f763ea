package peer

import (
	"slices"
	"testing"
	"time"

	"stonepeg/engine/gomoku"
)

// forge seals any datagram with a side's real keys, and hands it to the other.
func (p *pair) forge(from *Match, datagram []byte) {
	p.Helper()
	_, err := [...]*Match{p.guest, p.host}[from.me].Receive(from.seal(from.pairing, datagram), p.now)
	p.is(err, nil)
}

func (p *pair) shows(m *Match, moves string, err error) {
	p.Helper()
	v := m.View(p.now)
	equal(p, gomoku.FormatPoints(v.Game.Moves()), moves)
	p.is(v.Err, err)
}

func TestLies(t *testing.T) {
	const start = "h8i9a1b1"
	for name, c := range map[string]struct {
		turn bool // whether the liar has the turn
		lie  func(e *event)
		want error
	}{
		"a move out of turn":       {false, func(*event) {}, ErrIllegal},
		"a move on a taken point":  {true, func(e *event) { e.args = [3]byte{8, 8} }, ErrIllegal},
		"a move left of the board": {true, func(e *event) { e.args[0] = 0 }, ErrIllegal},
		"a move below the board":   {true, func(e *event) { e.args[1] = 16 }, ErrIllegal},
		"a move in another game":   {true, func(e *event) { e.game++ }, ErrIllegal},
		"a move after the flag":    {true, func(e *event) { e.spent = 99_000 }, ErrIllegal},
		"a false win":              {true, func(e *event) { e.code, e.args = codeWinner, [3]byte{1} }, ErrIllegal},
		"an answer to no question": {true, func(e *event) { e.code, e.args = codeAnswer, [3]byte{1} }, ErrIllegal},
		"the other's flag":         {false, func(e *event) { e.code = codeFlag }, ErrIllegal},
		"a rematch in mid-game":    {true, func(e *event) { e.code = codeRematch }, ErrIllegal},
		"a rewritten move":         {true, func(e *event) { e.seq-- }, ErrHistory},
		"an agreed move unseen":    {true, func(e *event) { e.seen-- }, ErrHistory},
		"a move not made yet seen": {true, func(e *event) { e.seen++ }, ErrHistory},
		"another history":          {true, func(e *event) { e.code = codeAck }, ErrHistory},
		"a move from the future":   {true, func(e *event) { e.seq++ }, nil},
		"a move with no number":    {true, func(e *event) { e.seq = 0 }, nil},
	} {
		for _, liar := range []seat{host, guest} {
			t.Run(name, func(t *testing.T) {
				settings := timed
				if (liar == host) != c.turn {
					settings.Host = gomoku.White
				}
				p := seatedPair(t, settings, start)
				sides := [...]*Match{p.host, p.guest}
				e := sides[liar].newEvent(p.now, codeMove, 3, 3)
				c.lie(&e)
				p.forge(sides[liar], e.append(nil))
				p.sync()
				p.shows(sides[liar.other()], start, c.want)
				p.shows(must(Restore(p.saves[liar.other()], seeded(9))), start, c.want)
			})
		}
	}
}

func TestNobodyAnswersTheirOwnQuestion(t *testing.T) {
	p := seatedPair(t, plain, "h8i9")
	p.do(p.host.Ask(TakeBack, p.now))
	p.forge(p.host, p.host.newEvent(p.now, codeAnswer, 1).append(nil))
	p.shows(p.guest, "h8i9", ErrIllegal)
}

func TestNoMoveIsMadeInAdvance(t *testing.T) {
	p := seatedPair(t, plain, "h8i9")
	p.is(p.host.Play(at("a1"), p.now), nil)
	p.forge(p.guest, p.guest.newEvent(p.now, codeMove, 3, 3).append(nil))
	p.shows(p.host, "h8i9a1", nil)
}

func TestSettingsCannotBeSwitched(t *testing.T) {
	p := invited(t, plain)
	p.carry(p.guest, p.host)
	other := appendTerms([]byte{codeJoined}, timed, "Ann")
	p.forge(p.host, other)
	equal(t, p.guest.View(p.now).Phase, Changed)
	p.sync()
	p.forge(p.host, other)
	equal(t, p.agreed("").Settings, plain)
}

func TestReplayedReflectedAndDamagedPackets(t *testing.T) {
	p := seatedPair(t, plain, "")
	p.is(p.host.Play(at("h8"), p.now), nil)
	move := p.poll(p.host)[0]
	_, err := p.host.Receive(move, p.now)
	p.is(err, errStranger)

	bad := [][]byte{nil, p.host.seal(p.host.pairing, slices.Repeat([]byte{codeMove}, maxPacket))}
	for i := 1; i < len(move); i++ {
		flipped := slices.Clone(move)
		flipped[i] ^= 1
		bad = append(bad, move[:i], flipped)
	}
	for _, packet := range bad {
		_, err = p.guest.Receive(packet, p.now)
		p.is(err, errStranger)
	}
	p.forge(p.host, append(p.host.log.events[host][0].append(nil), 0))
	p.shows(p.guest, "", nil)

	p.wait(time.Second)
	p.do(p.host.Ask(TakeBack, p.now))
	p.do(p.guest.Answer(true, p.now))
	_, err = p.guest.Receive(move, p.now)
	p.do(err)
	p.agreed("")
}

func TestKnockNeedsTheSecret(t *testing.T) {
	p := invited(t, plain)
	invite := p.host.Invite()
	invite.secret[0]++
	p.carry(must(Join(invite, "", seeded(3))), p.host)
	equal(t, p.host.View(p.now).Phase, Waiting)
	equal(t, len(p.poll(p.host)), 0)
}

func TestUnknownCodeIsAcknowledgedAndIgnored(t *testing.T) {
	p := seatedPair(t, plain, "")
	p.do(p.guest.act(p.now, 'z', 1, 2, 3))
	equal(t, p.guest.post.delivered, 1)
	p.play("h8i9")
	p.agreed("h8i9")
}

func TestFloods(t *testing.T) {
	p := seatedPair(t, plain, "h8")
	replies := 0
	for range 1000 {
		p.wait(time.Millisecond)
		p.forge(p.guest, p.guest.ack(true))
		replies += len(p.poll(p.host))
	}
	equal(t, replies, int(time.Second/replyGap))

	for range maxPhrases {
		p.do(p.guest.Say(Oops, p.now))
	}
	p.is(p.guest.Say(Oops, p.now), ErrFlood)
	equal(t, p.agreed("h8").Friend.Said, maxPhrases)

	e := p.guest.newEvent(p.now, codePhrase, byte(Oops))
	for range 1000 {
		p.forge(p.guest, e.append(nil))
		e.seq++
	}
	p.shows(p.host, "h8", ErrFlood)
	equal(t, p.host.log.count(guest), maxRun)
}

func TestNewerVersion(t *testing.T) {
	p := seatedPair(t, plain, "h8")
	newer := []byte{version + 1, 'n', 'e', 'w'}
	_, err := p.host.Receive(newer, p.now)
	p.is(err, ErrNewer)
	p.shows(p.host, "h8", nil) // the friend was heard just now, so this is a forgery

	p.wait(time.Minute)
	_, err = p.host.Receive(newer, p.now)
	p.is(err, ErrNewer)
	p.shows(p.host, "h8", ErrNewer)
	p.play("i9")
	p.shows(p.host, "h8i9", nil)
}

func TestNamesAreCleaned(t *testing.T) {
	for name, want := range map[string]string{
		"<b>Bo</b>":                "<b>Bo</b>",
		" B\x00o\n\t\u202eBo\x1b ": "Bo Bo",
		"\xff小明":                   "\ufffd小明",
		"一二三四五六七八九十一二三四五六七八九 and on": "一二三四五六七八九十一二三四五六七八九",
	} {
		p := invited(t, plain)
		p.guest.guestName = name
		p.sync()
		equal(t, p.host.View(p.now).Friend.Name, want)
	}
}

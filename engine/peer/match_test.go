package peer

import (
	"testing"
	"time"

	"stonepeg/engine/gomoku"
)

const fourEach = "a1a2b1b2c1c2d1d2"

func TestWinAndRematch(t *testing.T) {
	p := seatedPair(t, plain, fourEach+"e1")
	v := p.agreed(fourEach + "e1")
	equal(t, []any{v.Ending, v.Winner, v.Turn, v.Me.Name, v.Friend.Name}, []any{Five, Me, Nobody, "Ann", "Bo"})

	p.do(p.guest.Ask(Rematch, p.now))
	p.do(p.host.Answer(true, p.now))
	v = p.agreed("")
	equal(t, []any{v.Number, v.Me.Colour, v.Turn, v.Me.Wins}, []any{2, gomoku.White, Friend, 1})

	p.do(p.host.Resign(p.now))
	v = p.agreed("")
	equal(t, []any{v.Ending, v.Winner, v.Me.Wins, v.Friend.Wins}, []any{Resigned, Friend, 1, 1})
}

func TestRefusedActions(t *testing.T) {
	p := invited(t, Settings{Size: 15, Rule: gomoku.Renju, Host: gomoku.Black})
	p.is(p.host.Play(at("h8"), p.now), ErrNotNow)
	p.is(p.host.Configure(Settings{Size: 19, Rule: gomoku.Renju}, ""), errSettings)
	p.sync()
	p.is(p.host.Configure(plain, ""), ErrNotNow)
	p.is(p.host.Ask(TakeBack, p.now), ErrNotNow)
	p.play("f8a1g8a3h6a5h7a7")
	p.is(p.guest.Play(at("b1"), p.now), errTurn)
	p.is(p.host.Play(at("f8"), p.now), gomoku.ErrTaken)
	p.is(p.host.Play(gomoku.Point{X: 256}, p.now), gomoku.ErrOffBoard)
	p.is(p.host.Choose(gomoku.TakeBlack, p.now), gomoku.ErrChoice)
	p.is(p.host.Answer(true, p.now), ErrNotNow)
	p.is(p.host.Ask(Rematch, p.now), ErrNotNow)
	if p.host.Play(at("h8"), p.now) == nil {
		t.Error("Black played two threes")
	}
	p.sync()
	p.agreed("f8a1g8a3h6a5h7a7")
}

func TestLotsFallBothWays(t *testing.T) {
	colours := map[gomoku.Colour]bool{}
	for seed := range byte(12) {
		p := invited(t, Settings{Size: 15})
		p.guest = must(Join(p.host.Invite(), "", seeded(seed+10)))
		p.sync()
		colours[p.agreed("").Me.Colour] = true
	}
	equal(t, colours, map[gomoku.Colour]bool{gomoku.Black: true, gomoku.White: true})
}

func TestTakeBackRestoresMovesAndClocks(t *testing.T) {
	p := seatedPair(t, timed, "a1b2")
	p.wait(10 * time.Second)
	p.play("h8")
	p.wait(20 * time.Second)
	p.play("i9")
	v := p.agreed("a1b2h8i9")
	equal(t, [2]time.Duration{v.Me.Clock, v.Friend.Clock}, [2]time.Duration{52 * time.Second, 42 * time.Second})

	p.do(p.host.Ask(TakeBack, p.now))
	p.wait(5 * time.Second)
	p.do(p.guest.Answer(true, p.now))
	v = p.agreed("a1b2")
	equal(t, [2]time.Duration{v.Me.Clock, v.Friend.Clock}, [2]time.Duration{time.Minute, time.Minute})

	p.do(p.guest.Ask(TakeBack, p.now))
	p.do(p.host.Answer(true, p.now))
	p.agreed("a1")
}

func TestRequestsAreRefusedOrLapse(t *testing.T) {
	p := seatedPair(t, plain, "h8")
	p.do(p.host.Ask(TakeBack, p.now))
	p.do(p.guest.Answer(false, p.now))
	v := p.agreed("h8")
	equal(t, []any{v.Request, v.Refused, v.Asker, v.CanTakeBack}, []any{NoRequest, TakeBack, Me, false})

	p.do(p.guest.Ask(Draw, p.now))
	p.play("i9")
	equal(t, p.agreed("h8i9").Request, Draw)
	p.play("j10")
	equal(t, p.agreed("h8i9j10").Request, NoRequest)
}

func TestSwap2(t *testing.T) {
	p := seatedPair(t, Settings{Size: 15, Host: gomoku.Black, Swap2: true, Minutes: 1}, "h8h9h10")
	v := p.agreed("h8h9h10")
	equal(t, []any{v.Turn, v.Step, v.Me.Colour, v.Friend.Running}, []any{Friend, gomoku.ChooseOrAdd, gomoku.None, false})
	p.is(p.guest.Play(at("a1"), p.now), ErrNotNow)
	p.do(p.guest.Choose(gomoku.AddTwo, p.now))
	p.play("a1a2")
	p.do(p.host.Choose(gomoku.TakeWhite, p.now))
	p.is(p.guest.Ask(TakeBack, p.now), ErrNotNow)
	p.play("a3")
	p.is(p.guest.Ask(TakeBack, p.now), ErrNotNow)
	p.do(p.host.Ask(TakeBack, p.now))
	p.do(p.guest.Answer(true, p.now))
	v = p.agreed("h8h9h10a1a2")
	equal(t, []any{v.Turn, v.Me.Colour, v.Me.Running}, []any{Me, gomoku.White, true})
}

func TestClocksWhileApart(t *testing.T) {
	p := seatedPair(t, timed, "")
	p.wait(time.Hour) // first moves are free
	p.play("h8i9")

	p.is(p.host.Play(at("a1"), p.now), nil)
	p.poll(p.host) // lost
	p.wait(time.Hour)
	equal(t, p.host.View(p.now).Friend.Running, false)
	p.sync()
	equal(t, p.agreed("h8i9a1").Friend.Clock, time.Minute)

	p.wait(59 * time.Second)
	p.restart(&p.guest)
	equal(t, p.guest.View(p.now).Me.Clock, time.Second)
	p.wait(time.Hour)
	p.poll(p.host)
	equal(t, p.host.View(p.now).Ending, Unfinished)
	p.is(p.guest.Play(at("a2"), p.now), gomoku.ErrOver)
	p.sync()
	v := p.agreed("h8i9a1")
	equal(t, []any{v.Ending, v.Winner}, []any{OutOfTime, Me})
}

func TestCrossing(t *testing.T) {
	type action func(*Match) error
	ask := func(r Request) action { return func(m *Match) error { return m.Ask(r, epoch) } }
	play := func(name string) action { return func(m *Match) error { return m.Play(at(name), epoch) } }
	say := func(m *Match) error { return m.Say(Hello, epoch) }
	yes := func(m *Match) error { return m.Answer(true, epoch) }
	resign := func(m *Match) error { return m.Resign(epoch) }
	leave := func(m *Match) error { return m.Leave(epoch) }
	const start = fourEach + "h8" // the guest wins at e2

	for name, c := range map[string]struct {
		hostFirst, guestFirst, host, guest action
		moves                              string
		ending                             Ending
		request                            Request
	}{
		"a move outlives a phrase":       {host: say, guest: play("i9"), moves: start + "i9"},
		"a move outlives a request":      {host: ask(TakeBack), guest: play("i9"), moves: start + "i9"},
		"a five outlives a leaving":      {host: leave, guest: play("e2"), moves: start + "e2", ending: Five},
		"a resignation comes first":      {host: resign, guest: play("i9"), moves: start, ending: Resigned},
		"the host's request comes first": {host: ask(Draw), guest: ask(TakeBack), moves: start, request: Draw},
		"two draw offers are a draw":     {host: ask(Draw), guest: ask(Draw), moves: start, ending: Agreed},
		"a take-back voids a move":       {guestFirst: ask(TakeBack), host: yes, guest: play("i9"), moves: "a1a2b1b2c1c2d1"},
		"a phrase leaves an answer good": {hostFirst: ask(TakeBack), host: say, guest: yes, moves: fourEach},
	} {
		t.Run(name, func(t *testing.T) {
			p := seatedPair(t, plain, start)
			if c.hostFirst != nil {
				p.do(c.hostFirst(p.host))
			}
			if c.guestFirst != nil {
				p.do(c.guestFirst(p.guest))
			}
			p.is(c.host(p.host), nil)
			p.do(c.guest(p.guest))
			v := p.agreed(c.moves)
			equal(t, []any{v.Ending, v.Request, v.Err}, []any{c.ending, c.request, nil})
		})
	}
}

func TestAnswerFitsOnlyItsQuestion(t *testing.T) {
	p := seatedPair(t, plain, "h8i9")
	p.do(p.host.Ask(TakeBack, p.now))
	p.is(p.guest.Answer(true, p.now), nil)
	p.is(p.host.Play(at("a1"), p.now), nil)
	p.do(p.host.Ask(Draw, p.now))
	v := p.agreed("h8i9a1")
	equal(t, []any{v.Ending, v.Request}, []any{Unfinished, Draw})
}

func TestLeavingIsNoResult(t *testing.T) {
	p := seatedPair(t, timed, "h8i9")
	p.do(p.guest.Leave(p.now))
	v := p.agreed("h8i9")
	equal(t, []any{v.Phase, v.Ending, v.Friend.Left, v.Me.Wins, v.Me.Running}, []any{Ended, Abandoned, true, 0, false})
	equal(t, p.host.Poll(p.now.Add(time.Hour)), Output{Contact: Prompt})
}

func TestBothResumeWithARequestOpen(t *testing.T) {
	p := seatedPair(t, plain, "h8i9")
	p.is(p.guest.Ask(TakeBack, p.now), nil)
	p.poll(p.guest) // saved, then lost
	p.wait(24 * time.Hour)
	p.restart(&p.host)
	p.restart(&p.guest)
	p.sync()
	equal(t, p.agreed("h8i9").Request, TakeBack)
}

func TestLostSave(t *testing.T) {
	p := seatedPair(t, plain, "h8")
	old := p.saves[host]
	p.play("i9")
	p.saves[host] = old
	p.restart(&p.host)
	p.sync()
	p.wait(time.Second)
	p.sync()
	p.agreed("h8i9") // the friend's events come again

	p.play("a1")
	p.saves[host] = old
	p.restart(&p.host)
	p.wait(time.Minute)
	p.sync()
	p.is(p.host.View(p.now).Err, ErrHistory) // one's own cannot
	p.is(p.guest.View(p.now).Err, ErrHistory)
}

func TestEarlierLink(t *testing.T) {
	p := invited(t, plain)
	p.do(p.host.Configure(timed, "Anna"))
	v := p.guest.View(p.now)
	equal(t, []any{v.Phase, v.Settings, v.Friend.Name}, []any{Changed, timed, "Anna"})
	equal(t, p.host.View(p.now).Phase, Waiting)
	p.do(p.guest.Accept())
	equal(t, p.agreed("").Phase, Playing)
}

func TestThirdPerson(t *testing.T) {
	p := seatedPair(t, plain, "h8")
	third := must(Join(p.host.Invite(), "Cy", seeded(3)))
	p.carry(third, p.host)
	p.carry(p.host, third)
	p.is(third.View(p.now).Err, ErrFull)

	p.is(p.host.Say(Hello, p.now), nil)
	_, err := third.Receive(p.poll(p.host)[0], p.now)
	p.is(err, errStranger)
	equal(t, p.host.View(p.now).Friend.Name, "Bo")
}

func TestResendsBackOff(t *testing.T) {
	p := seatedPair(t, plain, "")
	p.is(p.host.Play(at("h8"), p.now), nil)
	var waits []int64
	var contacts []Contact
	for range 8 {
		out := p.host.Poll(p.now)
		equal(t, len(out.Packets), 1)
		waits, contacts = append(waits, out.Next.Sub(p.now).Milliseconds()), append(contacts, out.Contact)
		p.now = out.Next
	}
	equal(t, waits, []int64{250, 500, 1000, 2000, 4000, 8000, 10000, 10000})
	equal(t, contacts[:5], []Contact{Prompt, Prompt, Late, Late, Silent})
}

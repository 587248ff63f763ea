package friend

import (
	"cmp"
	"errors"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/view"
)

var (
	requests = map[peer.Request]string{peer.TakeBack: "take-back", peer.Draw: "draw", peer.Rematch: "rematch"}
	phrases  = map[peer.Phrase]string{
		peer.Hello: "phrase.hello", peer.GoodLuck: "phrase.good-luck", peer.NiceMove: "phrase.nice-move",
		peer.Oops: "phrase.oops", peer.OneMoment: "phrase.one-moment", peer.Thanks: "phrase.thanks",
		peer.GoodGame: "phrase.good-game",
	}
	connections = map[link.Connection]string{
		link.Connecting: "line.connecting", link.Waiting: "line.waiting", link.Direct: "line.direct",
		link.Relayed: "line.relayed", link.Reconnecting: "line.reconnecting", link.NoBroker: "line.none",
		link.Elsewhere: "line.elsewhere",
	}
)

// Help says how to play.
func (s *Screen) Help() { stones.Help(s.Shell) }

// View shows the match.
func (s *Screen) View() view.Screen {
	match := s.match.View() // afresh, for the clocks
	far := s.card(match.Friend, s.friend(), peer.Friend)
	near := s.card(match.Me, cmp.Or(match.Me.Name, s.T("play.you")), peer.Me)
	if match.Phase != peer.Ended {
		far.Detail = cmp.Or(far.Detail, s.T(connections[match.Connection]))
	}
	if near.Active {
		near.Detail = cmp.Or(near.Detail, s.table.Turn())
	}
	title := stones.Rules(s.Shell, match.Game.Setup(), match.Settings.Swap2)
	screen := s.table.Screen()
	screen.Above = []view.Widget{far}
	screen.Panel = []view.Widget{
		s.table.Typing(),
		near,
		s.troublePrompt(),
		s.gamePrompt(),
		view.If(s.playing(), view.In(view.Row,
			s.Button("friend.take-back", s.ask(peer.TakeBack)).When(match.CanTakeBack),
			s.Button("friend.draw", s.ask(peer.Draw)).When(match.CanDraw),
			s.Button("play.resign", s.confirmResign))),
		// The friend may be the one without a broker.
		view.If(match.Phase != peer.Ended && (match.Connection == link.Waiting || match.Connection == link.Reconnecting),
			view.In(view.Row, s.Button("code.use", s.openCodes))),
		view.If(match.Me.Wins+match.Friend.Wins+match.Draws > 0,
			view.In(view.Card, s.Text(view.Plain, "friend.score", match.Me.Wins, match.Friend.Wins, match.Draws, far.Name))),
		s.table.Moves(title, nil),
	}
	screen.Footer = []view.Widget{s.Button("new.game", s.home.NewGame), s.Primary("invite.friend", s.Invite)}
	if s.live() {
		screen.Footer = s.table.Footer(screen.Footer[0], s.Button("friend.say", s.openPhrases), s.Button("friend.leave", s.confirmLeave))
	}
	return screen
}

func (s *Screen) card(player peer.Player, name string, side peer.Side) view.Player {
	card := view.Player{Colour: player.Colour, Name: name, Active: s.playing() && s.seen.Turn == side}
	if s.seen.Settings.Minutes > 0 && s.seen.Number > 0 {
		card.Clock = clock(player.Clock)
	}
	if remark := s.remarks[side]; s.Clock.Now().Before(remark.until) {
		card.Detail = remark.text
	}
	return card
}

func (s *Screen) ask(r peer.Request) func() { return func() { s.try(s.match.Ask(r)) } }

func (s *Screen) answer(yes bool) func() { return func() { s.try(s.match.Answer(yes)) } }

// trouble says what stands in the way of play, if anything.
func (s *Screen) trouble(match link.View) string {
	switch {
	case match.Connection == link.Elsewhere:
		return s.T("friend.elsewhere")
	case match.Err != nil:
		return s.cause(match.Err)
	case match.Friend.Left:
		return s.T("friend.left", s.friend())
	case match.Phase == peer.Ended:
		return s.T("friend.ended")
	case match.Phase == peer.Changed:
		return s.T("friend.changed", s.friend(), s.describe(match.Settings))
	case match.Connection == link.NoBroker:
		return s.cause(match.Cause)
	case match.Phase == peer.Waiting && match.Host:
		return s.T("invite.waiting")
	case match.Phase == peer.Waiting:
		return s.T("join.waiting", s.friend())
	case match.Connection == link.Reconnecting:
		return s.T("friend.silent", s.friend())
	}
	return ""
}

func (s *Screen) troublePrompt() view.Widget {
	match, trouble := s.seen, s.trouble(s.seen)
	if trouble == "" || s.over() {
		return nil
	}
	var buttons []view.Widget
	switch {
	case match.Connection == link.Elsewhere:
		buttons = []view.Widget{s.Primary("friend.play-here", s.match.PlayHere)}
	case errors.Is(match.Err, peer.ErrNewer):
		buttons = []view.Widget{s.Primary("update.now", s.Update)}
	case match.Phase == peer.Changed:
		buttons = []view.Widget{s.Button("common.cancel", s.withdraw), s.Primary("join.join", func() { s.try(s.match.Accept()) })}
	case match.Phase == peer.Ended:
	case match.Connection == link.NoBroker:
		buttons = []view.Widget{view.If(match.Phase == peer.Waiting, s.Button("common.cancel", s.withdraw)), s.Primary("code.use", s.openCodes)}
	case s.inviting():
		buttons = []view.Widget{s.Button("common.cancel", s.withdraw), s.Primary("invite.show", s.Invite)}
	case match.Phase == peer.Waiting:
		buttons = []view.Widget{s.Button("common.cancel", s.withdraw)}
	}
	return view.In(view.Prompt, view.Text{Text: trouble}, view.If(buttons != nil, view.In(view.Row, buttons...)))
}

// over is true once a match that was played has ended for good.
func (s *Screen) over() bool {
	return s.seen.Phase == peer.Ended && s.seen.Ending != peer.Unfinished && s.seen.Connection != link.Elsewhere
}

// gamePrompt is kept short: on a phone, it pushes the player's clock down.
func (s *Screen) gamePrompt() view.Widget {
	match := s.seen
	var lines []view.Widget
	if match.Ending != peer.Unfinished {
		title, why := s.entry(match).Verdict(s.Shell, match.Game)
		lines = []view.Widget{view.Text{Style: view.Title, Text: title}, view.If(!s.asked(), view.Text{Text: why})}
	}
	switch {
	case s.over():
		lines = append(lines, view.Text{Text: s.trouble(match)})
	case !s.live():
	case s.asked():
		lines = append(lines, view.In(view.Spread, s.Text(view.Plain, "asks."+requests[match.Request], s.friend()),
			view.In(view.Row, s.Button("friend.refuse", s.answer(false)), s.Primary("friend.agree", s.answer(true)))))
	case match.Request != peer.NoRequest:
		lines = append(lines, s.Text(view.Plain, "asked."+requests[match.Request]))
	case match.Ending != peer.Unfinished:
		lines = append(lines, view.In(view.Row,
			s.Button("review.start", func() { s.Review(s.gameID(s.match.ID(), match.Number)) }).When(len(match.Game.Moves()) > 0),
			s.Primary("friend.rematch", s.ask(peer.Rematch)).When(match.CanRematch)))
	case match.Step != gomoku.Settled:
		return stones.Swap2Prompt(s.Shell, s.opening(), match.Step, s.myTurn(), func(c gomoku.Choice) { s.try(s.match.Choose(c)) })
	}
	return view.If(lines != nil, view.In(view.Prompt, lines...))
}

// opening says where a Swap2 opening stands.
func (s *Screen) opening() string {
	return stones.Swap2Text(s.Shell, s.seen.Step, s.seen.Turn == peer.Me, s.seen.Me.Colour)
}

func (s *Screen) openPhrases() {
	s.openWhile(s.live, func() view.Dialog {
		dialog := view.Dialog{Title: s.T("friend.say")}
		for phrase := peer.Hello; phrase <= peer.GoodGame; phrase++ {
			dialog.Body = append(dialog.Body, s.Button(phrases[phrase], s.Closing(func() { s.say(phrase) })))
		}
		return dialog
	})
}

func (s *Screen) say(phrase peer.Phrase) {
	err := s.match.Say(phrase)
	if s.try(err); err == nil {
		s.remark(peer.Me, s.T("friend.quote", s.T(phrases[phrase])))
	}
}

func (s *Screen) confirmResign() {
	s.confirm(s.playing, "play.resign-sure", "play.resign", s.match.Resign)
}

func (s *Screen) confirmLeave() {
	s.confirm(s.live, "friend.leave-sure", "friend.leave", s.match.Leave)
}

func (s *Screen) confirm(while func() bool, question, yes string, action func() error) {
	s.openWhile(while, func() view.Dialog {
		return view.Dialog{Title: s.T(question), Buttons: []view.Widget{
			s.Button("common.cancel", s.Close), s.Primary(yes, s.Closing(func() { s.try(action()) })),
		}}
	})
}

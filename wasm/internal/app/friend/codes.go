package friend

import (
	"errors"

	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/view"
)

// enterLinkCode answers the invite code that a link may carry.
func (s *Screen) enterLinkCode(text string) {
	switch err := s.match.EnterCode(text); {
	case err == nil:
		s.openCodes()
	case !errors.Is(err, peer.ErrNoCode):
		s.Warn(s.cause(err))
	}
}

// An exchange is connecting by hand: the host sends a code, and the guest sends
// one back.
type exchange struct {
	*Screen
	typed   string
	entered bool
}

// openCodes shows the exchange, until the players have met by any means.
func (s *Screen) openCodes() {
	phase, e := s.seen.Phase, &exchange{Screen: s}
	s.openWhile(func() bool {
		return s.seen.Phase == phase && s.seen.Connection != link.Direct && s.seen.Connection != link.Elsewhere
	}, func() view.Dialog { return view.Dialog{Title: s.T("code.use"), Body: e.steps()} })
	if s.seen.Host && s.seen.Code == "" {
		e.makeCode()
	}
}

func (e *exchange) makeCode() {
	e.entered = false
	e.try(e.match.MakeCode())
}

func (e *exchange) enter(string) {
	err := e.match.EnterCode(e.typed)
	e.typed, e.entered = "", err == nil
	e.try(err)
}

func (e *exchange) steps() (steps []view.Widget) {
	match := e.seen
	mine, theirs := "reply", "invite"
	if match.Host {
		mine, theirs = theirs, mine
	}
	switch {
	case match.NoWebRTC:
		return []view.Widget{e.Text(view.Bad, "code.no-webrtc")}
	case match.MakingCode:
		return []view.Widget{e.Text(view.Plain, "code.making")}
	case match.Host && (e.entered || match.Code == ""):
		return []view.Widget{view.If(e.entered, e.Text(view.Plain, "code.connecting")), e.Button("code.make", e.makeCode)}
	case match.Code != "":
		steps = append(steps, e.Text(view.Plain, "code.send."+mine), view.Input{Label: e.T("code.name." + mine), Value: match.Code},
			e.Button("code.copy", func() { e.Copy(match.Code) }))
	}
	if match.Host || match.Code == "" {
		steps = append(steps, e.Text(view.Plain, "code.get."+theirs),
			view.Input{Label: e.T("code.name." + theirs), Value: e.typed, Set: func(text string) { e.typed = text }, Submit: e.enter},
			e.Primary("code.connect", func() { e.enter("") }).When(e.typed != ""))
	}
	return steps
}

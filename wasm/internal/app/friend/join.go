package friend

import (
	"cmp"
	"errors"
	"strings"

	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/view"
)

// IsInvite reports whether a text holds an invite, even a damaged one.
func IsInvite(text string) bool { return strings.Contains(text, "#/join") }

// OpenInvite shows what an invite offers. Only Join takes the seat, so that a
// link preview does not. It calls done once the player has decided.
func (s *Screen) OpenInvite(text string, done func()) {
	invite, err := peer.ParseInvite(text)
	switch {
	case err != nil:
		done()
		s.Warn(s.cause(err))
	case s.load(invite.ID()) != nil:
		done()
		s.Close()
		s.Resume(invite.ID())
		if s.match != nil && s.seen.Host && s.seen.Phase == peer.Waiting {
			s.Notify(s.T("join.own-link"))
		} else if s.match != nil {
			s.enterLinkCode(text)
		}
	default:
		s.Open(func() view.Dialog {
			seat := "join.colour."
			if invite.Settings.Swap2 {
				seat = "join.seat."
			}
			return view.Dialog{
				Title: s.T("join.title", cmp.Or(invite.Name, s.T("join.someone"))), Closed: done,
				Body: []view.Widget{
					view.Text{Style: view.Heading, Text: s.describe(invite.Settings)},
					s.Text(view.Plain, seat+invite.Settings.Host.String()),
					s.Text(view.Quiet, "rule.about."+invite.Settings.Rule.String()),
					s.nameBox(func() {}),
				},
				Buttons: []view.Widget{s.Button("common.cancel", s.Close), s.Primary("join.join", s.Closing(func() { s.join(invite, text) }))},
			}
		})
	}
}

func (s *Screen) join(invite peer.Invite, text string) {
	if s.open(link.Join(s.world, invite, s.Settings.Name)) {
		s.Show(s)
		s.Say(s.trouble(s.seen))
		s.enterLinkCode(text)
	}
}

// enterLinkCode answers the invite code that a link may carry.
func (s *Screen) enterLinkCode(text string) {
	switch err := s.match.EnterCode(text); {
	case err == nil:
		s.openCodes()
	case !errors.Is(err, peer.ErrNoCode):
		s.Warn(s.cause(err))
	}
}

// PasteInvite is for an installed app, which a tapped link may not open.
func (s *Screen) PasteInvite() {
	text := ""
	open := func(string) { s.OpenInvite(text, func() {}) }
	s.Open(func() view.Dialog {
		return view.Dialog{
			Title:   s.T("invite.paste"),
			Body:    []view.Widget{view.Input{Label: s.T("invite.paste-here"), Value: text, Set: func(typed string) { text = typed }, Submit: open}},
			Buttons: []view.Widget{s.Primary("common.open", func() { open(text) }).When(text != "")},
		}
	})
}

// openCodes shows the exchange of codes, until it has opened the channel.
func (s *Screen) openCodes() {
	s.Open(func() view.Dialog {
		return view.Dialog{Title: s.T("code.use"), Body: s.codes(), Closed: func() { s.inviting = false }}
	})
	s.inviting = true
}

// codes leads through connecting by hand: the host sends a code, and the guest
// sends one back.
func (s *Screen) codes() []view.Widget {
	match := s.seen
	mine, theirs := "reply", "invite"
	if match.Host {
		mine, theirs = theirs, mine
	}
	enter := func(string) {
		s.try(s.match.EnterCode(s.typed))
		s.typed = ""
	}
	switch {
	case match.NoWebRTC:
		return []view.Widget{s.Text(view.Bad, "code.no-webrtc")}
	case match.MakingCode:
		return []view.Widget{s.Text(view.Plain, "code.making")}
	case match.Host && match.Code == "":
		return []view.Widget{
			view.If(match.Cause != nil, view.Text{Style: view.Bad, Text: s.cause(match.Cause)}),
			s.Primary("code.make", func() { s.try(s.match.MakeCode()) }),
		}
	}
	var steps []view.Widget
	if match.Code != "" {
		steps = append(steps, s.Text(view.Plain, "code.send."+mine), view.Input{Label: s.T("code.name."+mine), Value: match.Code},
			s.Button("code.copy", func() { s.Copy(match.Code) }))
	}
	if match.Host || match.Code == "" {
		steps = append(steps, s.Text(view.Plain, "code.get."+theirs),
			view.Input{Label: s.T("code.name."+theirs), Value: s.typed, Set: func(text string) { s.typed = text }, Submit: enter},
			s.Primary("code.connect", func() { enter("") }).When(s.typed != ""))
	}
	return steps
}

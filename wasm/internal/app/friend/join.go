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
	case errors.Is(err, peer.ErrNewer): // the invite must outlast the update's reload
		s.Open(func() view.Dialog {
			return view.Dialog{
				Title: s.T("join.update"), Closed: done,
				Body:    []view.Widget{s.Text(view.Plain, "friend.newer")},
				Buttons: []view.Widget{s.Primary("update.now", s.Update)},
			}
		})
	case err != nil:
		done()
		s.Warn(s.cause(err))
	case s.load(invite.ID()) != nil:
		done()
		s.Close()
		s.returnTo(invite, text)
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

// returnTo follows the link of a match in which this browser has a seat.
func (s *Screen) returnTo(invite peer.Invite, text string) {
	switch {
	case !s.resume(invite.ID()):
	case !s.seen.Host:
		s.enterLinkCode(text)
	case s.seen.Phase == peer.Waiting:
		s.Notify(s.T("join.own-link"))
	}
}

func (s *Screen) join(invite peer.Invite, text string) {
	if s.open(link.Join(s.world, invite, s.Settings.Name)) {
		s.Show(s)
		s.Say(s.trouble(s.seen))
		s.enterLinkCode(text)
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

package friend

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"rsc.io/qr"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
	"stonepeg/wasm/internal/app/shell"
	"stonepeg/wasm/internal/app/stones"
	"stonepeg/wasm/internal/link"
	"stonepeg/wasm/internal/view"
)

// An offer is what the host chooses.
type offer struct {
	stones.Terms
	Colour    gomoku.Colour `json:"colour"` // None draws lots
	Minutes   uint8         `json:"minutes,omitempty"`
	Increment uint8         `json:"increment,omitempty"`
}

func (o offer) settings() peer.Settings {
	settings := peer.Settings{Size: o.Size, Rule: o.Rule, Swap2: o.Swap2, Host: o.Colour, Minutes: o.Minutes}
	if o.Minutes > 0 {
		settings.Increment = o.Increment
	}
	return settings
}

func termsOf(s peer.Settings) stones.Terms {
	return stones.Terms{Size: s.Size, Rule: s.Rule, Swap2: s.Swap2}
}

// describe sums up the rules and the clock.
func (s *Screen) describe(settings peer.Settings) string {
	clock := s.T("clock.none")
	if settings.Increment > 0 {
		clock = s.T("clock.both", settings.Minutes, settings.Increment)
	} else if settings.Minutes > 0 {
		clock = s.T("clock.minutes", settings.Minutes)
	}
	return stones.Rules(s.Shell, termsOf(settings).Setup(), settings.Swap2) + " · " + clock
}

// Invite shows the link of a new match, or of the one that still waits for a guest.
func (s *Screen) Invite() {
	if !s.inviting() && !s.open(link.Host(s.world, s.place.Next.settings(), s.Settings.Name)) {
		return
	}
	settings := s.seen.Settings // an older invite's may not be the last ones chosen
	s.place.Next = offer{termsOf(settings), settings.Host, settings.Minutes, settings.Increment}
	s.Show(s)
	var code qrCode
	editing := false
	s.openWhile(s.inviting, func() view.Dialog {
		address := s.seen.Link
		body := []view.Widget{
			view.If(!editing, s.Text(view.Plain, "invite.about")),
			view.If(!editing, s.linkWarning()),
			view.Input{Label: s.T("invite.link"), Value: address},
			s.sharing(address),
			view.In(view.Spread, view.Text{Style: view.Quiet, Text: s.describe(s.seen.Settings)},
				s.Button(map[bool]string{false: "invite.options", true: "invite.show-qr"}[editing], func() { editing = !editing })),
		}
		if editing {
			body = append(body, s.options()...)
		} else {
			body = append(body, code.of(address, s.T("invite.qr")))
		}
		return view.Dialog{Title: s.T("invite.friend"), Body: body}
	})
}

// linkWarning says why the link may not work, before it is sent.
func (s *Screen) linkWarning() view.Widget {
	if s.seen.Connection == link.NoBroker {
		return view.In(view.Prompt, view.Text{Text: s.cause(s.seen.Cause)}, view.In(view.Row, s.Primary("code.use", s.openCodes)))
	}
	return view.If(isLoopback(s.seen.Link), view.In(view.Prompt, s.Text(view.Quiet, "invite.loopback")))
}

func isLoopback(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := parsed.Hostname()
	return strings.HasSuffix("."+host, ".localhost") || host == "::1" || host == "0.0.0.0" ||
		strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
}

func (s *Screen) sharing(address string) view.Widget {
	return view.In(view.Row,
		s.Primary("common.copy-link", func() { s.Copy(address) }),
		view.If(s.Window.CanShare(), s.Button("invite.share", func() { s.Window.Share(s.T("invite.message"), address) })))
}

// options are the host's choices. Each change rewrites the link.
func (s *Screen) options() []view.Widget {
	next := &s.place.Next
	amount := func(label, unit string, values []uint8, field *uint8) view.Widget {
		name := func(n uint8) string {
			if n == 0 {
				return s.T("clock.zero")
			}
			return s.T(unit, n)
		}
		return view.Choice{Label: s.T(label), Menu: true, Options: view.Options(values, *field, name, func(n uint8) {
			*field = n
			s.configure()
		})}
	}
	return slices.Concat(
		[]view.Widget{s.nameBox(s.configure), next.Colours(s.Shell, next.Colour, func(c gomoku.Colour) {
			next.Colour = c
			s.configure()
		})},
		next.Fields(s.Shell, func(terms stones.Terms) {
			next.Terms = terms
			s.configure()
		}),
		[]view.Widget{
			amount("clock.label", "clock.minutes", []uint8{0, 1, 2, 3, 5, 10, 15, 20, 30, 60}, &next.Minutes),
			view.If(next.Minutes > 0, amount("clock.increment", "clock.seconds", []uint8{0, 1, 2, 3, 5, 10, 15, 30}, &next.Increment)),
		})
}

func (s *Screen) configure() {
	s.savePlace()
	s.try(s.match.Configure(s.place.Next.settings(), s.Settings.Name))
}

func (s *Screen) nameBox(changed func()) view.Widget {
	return view.Input{Label: s.T("invite.name"), Value: s.Settings.Name, Limit: peer.MaxName, Set: func(name string) {
		s.Change(func(settings *shell.Settings) { settings.Name = name })
		changed()
	}}
}

// withdraw gives up a match that has not begun.
func (s *Screen) withdraw() {
	id := s.match.ID()
	s.close()
	s.matches.Delete(id)
	s.Show(s.home)
}

// A qrCode remembers the picture of the last text.
type qrCode struct {
	text    string
	picture view.Picture
}

func (q *qrCode) of(text, label string) view.Widget {
	if text != q.text {
		code, err := qr.Encode(text, qr.L)
		if err != nil {
			return nil // too long to scan; the link is still there
		}
		const margin = 4
		var dark strings.Builder
		for i := range code.Size * code.Size {
			if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
		side := float64(code.Size + 2*margin)
		q.text, q.picture = text, view.Picture{Style: "qr", Width: side, Height: side, Paths: []view.Path{{Data: dark.String()}}}
	}
	q.picture.Label = label
	return q.picture
}

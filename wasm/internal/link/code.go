package link

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"stonepeg/engine/peer"
)

// gatherLimit cuts short the wait for a STUN server that does not answer.
const gatherLimit = 3 * time.Second

// MakeCode starts the host's invite code, for when no broker is in reach. It
// appears in the view, and replaces any earlier one.
func (m *Match) MakeCode() error {
	if !m.View().Host {
		return peer.ErrNotNow
	}
	return m.dialByHand(rand.Uint32(), "")
}

// EnterCode takes the friend's code from a text. The host's invite code puts a
// reply code in the guest's view; the reply code opens the host's channel. It
// fails with ErrWrongCode, or as peer.ParseCode does: a plain link gives
// peer.ErrNoCode, so any link may be passed straight after Join.
func (m *Match) EnterCode(text string) error {
	code, err := peer.ParseCode(text)
	if err != nil {
		return err
	}
	if code.Match != m.id || code.Reply != m.View().Host || code.Description == "" {
		return ErrWrongCode
	}
	if !code.Reply {
		return m.dialByHand(code.Call, code.Description)
	}
	return m.act(func(time.Time) error {
		c := m.line.call
		if c == nil || c.number != code.Call {
			return ErrWrongCode
		}
		c.accept(code.Description)
		return nil
	})
}

// dialByHand waits for the lock and for config.json, which names STUN servers.
func (m *Match) dialByHand(number uint32, offer string) error {
	if m.refused || m.release == nil {
		return ErrElsewhere
	}
	m.pending = func() { m.line.dial(number, offer, true) }
	m.update()
	return nil
}

// finishCode fixes the description, so that a code does not change while it is
// being copied. It leaves out TCP candidates, which only a server can use.
func (c *call) finishCode() {
	if !c.byHand || c.gathered != "" {
		return
	}
	c.gathering.stop()
	lines := slices.Collect(strings.Lines(c.channel.Description()))
	c.gathered = strings.Join(slices.DeleteFunc(lines, func(line string) bool {
		return strings.HasPrefix(line, "a=candidate:") && strings.Contains(line, " tcptype ")
	}), "")
}

func (c *call) code(id string, v View) string {
	if c.gathered == "" {
		return ""
	}
	code := peer.Code{Match: id, Call: c.number, Reply: !v.Host, Description: c.gathered}.String()
	if v.Host {
		return v.Link + code
	}
	return "stonepeg-reply" + code
}

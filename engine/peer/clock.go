package peer

import "time"

// running reports whether a seat's clock runs. Time on the way is charged to
// nobody, so the friend's starts only once they hold the event that began it.
func (m *Match) running(s seat) bool {
	if !m.live() {
		return false
	}
	t := m.log.table
	mover, _ := t.next()
	return t.timed() && mover == s && (s == m.me || t.moved.by != m.me || t.moved.seq <= m.agreed)
}

// elapsed is by the wall clock, which also runs while the page is closed.
func (m *Match) elapsed(now time.Time) time.Duration { return max(0, now.Round(0).Sub(m.since)) }

// remaining is exact for the player, and a guess for the friend.
func (m *Match) remaining(s seat, now time.Time) time.Duration {
	if !m.running(s) {
		return m.log.table.clock(s)
	}
	return max(0, m.log.table.clock(s)-m.elapsed(now))
}

// watchFlag declares the player's own loss on time, as nobody else can.
func (m *Match) watchFlag(now time.Time) {
	if m.running(m.me) && m.remaining(m.me, now) == 0 {
		if err := m.record(m.me, m.newEvent(now, codeFlag), now); err != nil {
			m.end(ErrFlood) // the only objection to a flag on a running clock
		}
	}
}

// agree binds the friend to having seen that many of the player's events.
func (m *Match) agree(seen uint32, now time.Time) {
	if seen <= m.agreed {
		return
	}
	was := m.running(m.me.other())
	m.agreed, m.unsaved = seen, true
	if !was && m.running(m.me.other()) {
		m.since = now
	}
}

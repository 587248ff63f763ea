package peer

// A seat is the host's or the guest's place in a match.
type seat uint8

const (
	host seat = iota
	guest
)

func (s seat) other() seat { return 1 - s }

// Limits on the events that one side may make while the other makes none. The
// rules bound all but phrases, so honest players stay far below the second.
const (
	maxPhrases = 16
	maxRun     = 64
)

// A log is each seat's events, and the state that they lead to. Both lists only
// grow, and their one order follows from the events alone: each of the host's
// comes just after the guest's that it had seen.
type log struct {
	events [2][]event
	table  *table
}

func (l *log) count(s seat) uint32 { return uint32(len(l.events[s])) }

// run counts the last events of a seat that had all seen as much.
func (l *log) run(s seat, seen uint32) (n int) {
	for i := len(l.events[s]) - 1; i >= 0 && l.events[s][i].seen == seen; i-- {
		n++
	}
	return n
}

// add takes a seat's next event, or changes nothing and says why not.
func (l *log) add(by seat, e event) error {
	if l.run(by, e.seen) >= maxRun {
		return ErrFlood
	}
	events := l.events
	events[by] = append(events[by], e)
	if by == host && e.seen < l.count(guest) { // it comes before events already played
		t, err := replay(l.table.settings, l.table.firstBlack, events)
		if err != nil {
			return err
		}
		l.table = t
	} else if err := l.table.take(by, e); err != nil {
		return err
	}
	l.events = events
	return nil
}

// replay plays both seats' events in their one order.
func replay(settings Settings, firstBlack seat, events [2][]event) (*table, error) {
	t := newTable(settings, firstBlack)
	for {
		hosts, guests := events[host][t.taken[host]:], events[guest][t.taken[guest]:]
		var err error
		switch {
		case len(hosts) > 0 && (len(guests) == 0 || hosts[0].seen < guests[0].seq):
			err = t.take(host, hosts[0])
		case len(guests) > 0:
			err = t.take(guest, guests[0])
		default:
			return t, nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// take plays the next event in the order. One that crossed the other's and no
// longer fits is void. One that had seen everything has no such excuse.
func (t *table) take(by seat, e event) error {
	before := t.taken[by.other()]
	if e.seen > before || by == host && e.seen < before {
		return ErrHistory
	}
	if err := t.apply(by, e); err != nil && e.seen == before {
		return err
	}
	t.taken[by]++
	return nil
}

// A stamp names an event. The zero stamp names none.
type stamp struct {
	by  seat
	seq uint32
}

// missedBy reports whether e was made in ignorance of the stamped event.
func (s stamp) missedBy(by seat, e event) bool { return s.by != by && s.seq > e.seen }

package peer

import (
	"encoding/binary"
	"io"
	"slices"
	"time"
)

const saveVersion = 1

// endings are the values of Match.ended, numbered for saving.
var endings = []error{nil, ErrFull, ErrIllegal, ErrHistory, ErrFlood}

func (m *Match) save() []byte {
	b := []byte{byte(m.me), byte(slices.Index(endings, m.ended))}
	b = m.invite.append(append(b, m.key.Bytes()...))
	b = append(appendSized(b, []byte(m.guestName)), bit(m.seated()))
	if m.seated() {
		b = append(b, m.pairing.guestKey[:]...)
		b = binary.BigEndian.AppendUint64(appendNumber(b, m.agreed), uint64(m.since.UnixMilli()))
		b = appendEvents(appendEvents(b, m.log.events[host]), m.log.events[guest])
	}
	return appendChecked([]byte{saveVersion}, b)
}

func appendEvents(b []byte, events []event) []byte {
	b = appendNumber(b, uint32(len(events)))
	for _, e := range events {
		b = append(append(b, e.code), e.args[:]...)
		b = appendNumber(appendNumber(appendNumber(b, e.game), e.seen), e.spent)
	}
	return b
}

func (r *reader) events() (events []event) {
	for i := range uint32(r.count()) {
		events = append(events, event{
			code: r.byte(), args: [3]byte(r.bytes(3)),
			game: r.number(), seq: i + 1, seen: r.number(), spent: r.number(),
		})
	}
	return events
}

// Restore takes up a match from the last Output.Save, which holds the player's
// private key. It replays the whole log, and fails with ErrMangled or ErrNewer.
func Restore(saved []byte, random io.Reader) (*Match, error) {
	if len(saved) == 0 || saved[0] < saveVersion {
		return nil, ErrMangled
	}
	if saved[0] > saveVersion {
		return nil, ErrNewer
	}
	r := checked(saved[1:])
	m, err := newMatch(seat(bit(r.bool())), random)
	if err != nil {
		return nil, err
	}
	if !m.restore(r) {
		return nil, ErrMangled
	}
	return m, nil
}

func (m *Match) restore(r *reader) bool {
	ended := int(r.byte())
	m.key, m.invite, m.guestName = privateKey(r.bytes(keySize)), r.invite(), cleanName(string(r.sized()))
	seated, guestKey := r.bool(), m.publicKey()
	if seated {
		guestKey = [keySize]byte(r.bytes(keySize))
		m.agreed = r.number()
		m.since = time.UnixMilli(int64(binary.BigEndian.Uint64(r.bytes(8))))
		m.log.events = [2][]event{r.events(), r.events()}
	}
	ownKey := [2][keySize]byte{host: m.invite.hostKey, guest: guestKey}[m.me]
	if !r.done() || ended >= len(endings) || ownKey != m.publicKey() || m.agreed > m.log.count(m.me) {
		return false
	}
	m.ended = endings[ended]
	m.post.delivered = m.agreed
	m.post.sent = m.agreed

	var err error
	if seated || m.me == guest {
		m.pairing, err = m.pair(guestKey)
	}
	if seated && err == nil {
		m.log.table, err = replay(m.invite.Settings, m.firstBlack(), m.log.events)
	}
	return err == nil
}

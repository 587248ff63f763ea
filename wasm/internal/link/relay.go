package link

import "slices"

// A relay is all the brokers at once. Any one is enough.
type relay struct {
	brokers []*broker
	recent  [64]string // packets, to drop the copies that other brokers bring
	next    int
}

// openRelay gives each seat a topic of its own, so that nobody hears themselves.
func (l *line) openRelay(addresses []address) {
	inbox, outbox := "stonepeg/"+l.id+"/guest", "stonepeg/"+l.id+"/host"
	if l.host {
		inbox, outbox = outbox, inbox
	}
	for _, a := range addresses {
		b := &broker{
			clock: l.Clock, network: l.Network, address: a, inbox: inbox, outbox: outbox,
			opened: l.nudge, failed: l.update,
			received: func(packet []byte) {
				if l.relay.fresh(packet) {
					l.fromBroker(packet)
				}
			},
		}
		l.relay.brokers = append(l.relay.brokers, b)
		b.dial()
	}
}

// fresh can go by the bytes, since a resent datagram is sealed anew.
func (r *relay) fresh(packet []byte) bool {
	if slices.Contains(r.recent[:], string(packet)) {
		return false
	}
	r.recent[r.next] = string(packet)
	r.next = (r.next + 1) % len(r.recent)
	return true
}

func (r *relay) up() bool { return slices.ContainsFunc(r.brokers, (*broker).up) }

// unreachable reports whether the last try at every broker has failed.
func (r *relay) unreachable() bool {
	return !slices.ContainsFunc(r.brokers, func(b *broker) bool { return !b.unreachable })
}

func (r *relay) publish(packet []byte) {
	for _, b := range r.brokers {
		b.publish(packet)
	}
}

func (r *relay) check() {
	for _, b := range r.brokers {
		b.check()
	}
}

func (r *relay) close() {
	for _, b := range r.brokers {
		b.close()
	}
}

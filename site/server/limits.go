package server

import (
	"time"

	"golang.org/x/time/rate"
)

// Limits bounds what clients may ask of the server. A connection that oversteps
// one is closed.
type Limits struct {
	Connections   int           // at once, HTTP and WebSocket together
	PerAddress    int           // of those, from one IPv4 address or IPv6 /64
	Bytes         Rate          // from one connection
	Packets       Rate          // MQTT packets from one connection
	PacketSize    uint32        // of an MQTT packet, in bytes
	Subscriptions int           // of one connection
	Patience      time.Duration // to send a request or CONNECT, or to take a message
	KeepAlive     uint16        // the longest MQTT keep-alive, in seconds
}

// Rate allows Burst things at once, and then PerSecond.
type Rate struct{ PerSecond, Burst int }

func (r Rate) limiter() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst)
}

// DefaultLimits leaves the page at least twice the room that it needs.
func DefaultLimits() Limits {
	return Limits{
		Connections:   4096,
		PerAddress:    256,
		Bytes:         Rate{PerSecond: 128 << 10, Burst: 1 << 20},
		Packets:       Rate{PerSecond: 50, Burst: 200},
		PacketSize:    16 << 10,
		Subscriptions: 8,
		Patience:      10 * time.Second,
		KeepAlive:     120,
	}
}

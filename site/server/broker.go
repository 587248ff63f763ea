package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	mqtt "github.com/mochi-mqtt/server/v2"
	"golang.org/x/time/rate"
)

// backlog is the number of messages that may wait for one slow client.
const backlog = 128

// newBroker returns an MQTT broker for WebSockets opened by this server's own
// pages. Its connections end with ctx.
func newBroker(ctx context.Context, limits Limits) (http.HandlerFunc, error) {
	capabilities := mqtt.NewDefaultServerCapabilities()
	capabilities.MaximumPacketSize = limits.PacketSize
	capabilities.MaximumClientWritesPending = backlog
	// The broker's own Serve is never called. It only publishes statistics and
	// expires what the guard lets no one store.
	broker := mqtt.New(&mqtt.Options{Capabilities: capabilities, Logger: slog.New(slog.DiscardHandler)})
	if err := broker.AddHook(&guard{limits: limits}, nil); err != nil {
		return nil, err
	}

	return func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"mqtt"}})
		if err != nil {
			return // Accept has answered
		}
		conn := &socket{
			Conn:     websocket.NetConn(ctx, ws, websocket.MessageBinary),
			ws:       ws,
			packets:  limits.Packets.limiter(),
			patience: limits.Patience,
		}
		// The broker would wait for CONNECT for ever.
		_ = conn.SetDeadline(time.Now().Add(limits.Patience))
		// It closes conn, and why a client left is of no use to anyone.
		_ = broker.EstablishConnection("websocket", conn)
	}, nil
}

// A socket is a WebSocket as the broker sees it.
type socket struct {
	net.Conn
	ws       *websocket.Conn
	packets  *rate.Limiter
	patience time.Duration
}

// SetDeadline applies to reads alone. Otherwise a client that pings and never
// reads would put off the deadline of a stalled write for ever.
func (s *socket) SetDeadline(t time.Time) error { return s.SetReadDeadline(t) }

func (s *socket) Write(p []byte) (int, error) {
	stalled := time.AfterFunc(s.patience, func() { _ = s.Close() })
	defer stalled.Stop()
	return s.Conn.Write(p)
}

// Close does not wait for the client to agree.
func (s *socket) Close() error {
	err := s.ws.CloseNow()
	_ = s.Conn.Close() // frees its timers
	return err
}

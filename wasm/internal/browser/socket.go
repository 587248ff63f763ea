//go:build js

package browser

import (
	"stonepeg/wasm/internal/js"
	"stonepeg/wasm/internal/link"
)

// maxUnsent is how many bytes may wait on a stalled socket before more are dropped.
const maxUnsent = 64 << 10

// A socket is a WebSocket or an RTCDataChannel, which behave alike.
type socket struct {
	target js.Value
	events *subscription
}

// Dial opens a WebSocket to an MQTT broker.
func (n *Network) Dial(url string, on link.Events) (link.Conn, error) {
	target := js.Global("WebSocket").New(url, "mqtt")
	if err := target.Err(); err != nil {
		return nil, err
	}
	return n.newSocket(target, on), nil
}

func (n *Network) newSocket(target js.Value, on link.Events) *socket {
	s := &socket{target, n.subscribe()}
	target.Set("binaryType", "arraybuffer")
	s.events.on(target, "open", func(js.Value) { on.Opened() })
	s.events.on(target, "close", func(js.Value) { on.Closed() })
	s.events.on(target, "message", func(e js.Value) {
		if data := e.Get("data"); data.Get("byteLength").Exists() { // not text
			on.Received(data.Bytes())
		}
	})
	return s
}

func (s *socket) Send(data []byte) {
	// A WebSocket numbers its states, and a data channel names them.
	state := js.Self().Call("String", s.target.Get("readyState")).String()
	if (state == "1" || state == "open") && s.target.Get("bufferedAmount").Int() < maxUnsent {
		s.target.Do("send", js.Bytes(data))
	}
}

func (s *socket) Close() {
	s.events.cancel()
	s.target.Do("close")
}

//go:build js

package browser

import (
	"stonepeg/wasm/internal/js"
	"stonepeg/wasm/internal/link"
)

// A dataChannel is an RTCDataChannel with the connection that carries it.
type dataChannel struct {
	*socket
	connection js.Value
	failed     func()
}

// Call opens a data channel that neither orders nor resends. It fails where the
// browser has no WebRTC, or refuses the servers.
//
// A connection that says "failed" is left alone: with codes passed by hand, it
// says so long before the other side has had the answer, and then recovers.
func (n *Network) Call(iceServers, offer string, on link.CallEvents) (link.Channel, error) {
	connection := js.Global("RTCPeerConnection").New(js.Object{"iceServers": js.Global("JSON").Call("parse", iceServers)})
	// Both sides make the same channel, which saves a round trip.
	target := connection.Call("createDataChannel", "stonepeg",
		js.Object{"negotiated": true, "id": 0, "ordered": false, "maxRetransmits": 0})
	if err := target.Err(); err != nil {
		return nil, err
	}
	c := &dataChannel{n.newSocket(target, on.Events), connection, on.Closed}
	c.events.on(connection, "icecandidate", func(e js.Value) {
		if candidate := e.Get("candidate"); !candidate.Exists() {
			on.Gathered()
		} else if text := candidate.Get("candidate").String(); text != "" {
			on.Candidate(text)
		}
	})
	if offer != "" {
		c.setRemote("offer", offer)
	}
	// The connection queues its operations, so this waits for the offer.
	c.after(connection.Call("setLocalDescription"), func() { on.Described(c.Description()) })
	return c, nil
}

// after runs next on the loop once a step of the negotiation has succeeded.
func (c *dataChannel) after(step js.Value, next func()) {
	go func() {
		if step.Await().Err() != nil {
			next = c.failed
		}
		c.events.post(next)
	}()
}

func (c *dataChannel) setRemote(kind, description string) {
	c.after(c.connection.Call("setRemoteDescription", js.Object{"type": kind, "sdp": description}), func() {})
}

func (c *dataChannel) Accept(answer string) { c.setRemote("answer", answer) }

// AddCandidate ignores a candidate that the browser refuses, as another may do.
func (c *dataChannel) AddCandidate(candidate string) {
	go c.connection.Call("addIceCandidate", js.Object{"candidate": candidate, "sdpMLineIndex": 0}).Await()
}

func (c *dataChannel) Description() string {
	if description := c.connection.Get("localDescription"); description.Exists() {
		return description.Get("sdp").String()
	}
	return ""
}

func (c *dataChannel) Close() {
	c.socket.Close()
	c.connection.Do("close")
}

package link

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"
)

const (
	dialLimit  = 8 * time.Second
	firstRetry = 250 * time.Millisecond
	lastRetry  = 20 * time.Second
	pingGap    = 45 * time.Second
	pingLimit  = 10 * time.Second
	checkLimit = 2 * time.Second // for a ping when the socket is in doubt
	keepAlive  = 120             // seconds; a hidden tab's timers may be a minute late
	maxFrame   = 8 << 10
)

type brokerState uint8

const (
	down brokerState = iota
	dialling
	subscribed
	pinged
)

// A broker is an MQTT 3.1.1 client that subscribes to one topic and publishes to
// another, at QoS 0, and redials until it is closed.
type broker struct {
	clock          Clock
	network        Network
	address        address
	inbox, outbox  string
	opened, failed func()
	received       func(payload []byte)

	state       brokerState
	conn        Conn
	stream      stream
	timer       timer // the next step of this state
	failures    int   // since a ping was last answered
	unreachable bool  // the last dial failed
}

func (b *broker) up() bool { return b.state >= subscribed }

func (b *broker) dial() {
	b.state, b.stream = dialling, stream{}
	conn, err := b.network.Dial(b.address.url, Events{Opened: b.logIn, Received: b.read, Closed: b.fail})
	if err != nil {
		b.timer.set(b.clock, 0, b.fail)
		return
	}
	b.conn = conn
	b.timer.set(b.clock, dialLimit, b.fail)
}

// logIn uses a fresh client id, as the broker may still hold the last one.
func (b *broker) logIn() {
	p := &packets.ConnectPacket{
		FixedHeader:  packets.FixedHeader{MessageType: packets.Connect},
		ProtocolName: "MQTT", ProtocolVersion: 4, CleanSession: true, Keepalive: keepAlive,
		ClientIdentifier: rand.Text()[:22],
	}
	if user := b.address.user; user != nil {
		password, set := user.Password()
		p.UsernameFlag, p.Username, p.PasswordFlag, p.Password = true, user.Username(), set, []byte(password)
	}
	b.write(p)
}

func (b *broker) read(data []byte) {
	b.stream.add(data)
	for conn := b.conn; b.conn == conn; { // a packet may lead to closing
		packet, err := b.stream.next()
		if err != nil {
			b.fail()
		}
		if packet == nil {
			return
		}
		b.handle(packet)
	}
}

func (b *broker) handle(packet packets.ControlPacket) {
	switch p := packet.(type) {
	case *packets.ConnackPacket:
		if p.ReturnCode != packets.Accepted {
			b.fail()
			return
		}
		b.write(&packets.SubscribePacket{
			FixedHeader: packets.FixedHeader{MessageType: packets.Subscribe, Qos: 1},
			MessageID:   1, Topics: []string{b.inbox}, Qoss: []byte{0},
		})
	case *packets.SubackPacket:
		if b.state != dialling || !bytes.Equal(p.ReturnCodes, []byte{0}) {
			b.fail()
			return
		}
		b.unreachable = false
		b.rest()
		b.opened()
	case *packets.PingrespPacket:
		if b.state == pinged {
			b.failures = 0
			b.rest()
		}
	case *packets.PublishPacket:
		if p.TopicName == b.inbox {
			b.received(p.Payload)
		}
	}
}

func (b *broker) rest() {
	b.state = subscribed
	b.timer.set(b.clock, pingGap, func() { b.ping(pingLimit) })
}

func (b *broker) ping(limit time.Duration) {
	b.state = pinged
	b.write(packets.NewControlPacket(packets.Pingreq))
	b.timer.set(b.clock, limit, b.fail)
}

// check finds out soon whether the broker can be reached.
func (b *broker) check() {
	switch {
	case b.up():
		b.failures = 0
		b.ping(checkLimit)
	case b.state == down:
		b.dial()
	}
}

func (b *broker) publish(payload []byte) {
	if b.up() {
		b.write(&packets.PublishPacket{
			FixedHeader: packets.FixedHeader{MessageType: packets.Publish},
			TopicName:   b.outbox, Payload: payload,
		})
	}
}

// write drops a packet that cannot be encoded, which only a bad user name in
// config.json can cause. The dial then times out.
func (b *broker) write(packet packets.ControlPacket) {
	var data bytes.Buffer
	if packet.Write(&data) == nil {
		b.conn.Send(data.Bytes())
	}
}

func (b *broker) fail() {
	b.unreachable = !b.up()
	b.drop()
	b.timer.set(b.clock, backOff(firstRetry, lastRetry, b.failures), b.dial)
	b.failures++
	b.failed()
}

func (b *broker) close() {
	if b.up() {
		b.write(packets.NewControlPacket(packets.Disconnect))
	}
	b.drop()
}

func (b *broker) drop() {
	b.timer.stop()
	if b.conn != nil {
		b.conn.Close()
	}
	b.state, b.conn = down, nil
}

// A stream finds MQTT packets in WebSocket frames, which may split or join them.
type stream struct {
	data []byte
	skip int // bytes still to come of a packet too big to be ours
}

func (s *stream) add(data []byte) { s.data = append(s.data, data...) }

// next is the next whole packet, or nil.
func (s *stream) next() (packets.ControlPacket, error) {
	for {
		skipped := min(s.skip, len(s.data))
		s.data, s.skip = s.data[skipped:], s.skip-skipped
		if len(s.data) < 2 {
			return nil, nil
		}
		length, n := binary.Uvarint(s.data[1:min(len(s.data), 5)])
		size := 1 + n + int(length)
		switch {
		case n == 0 && len(s.data) >= 5:
			return nil, packets.ErrorProtocolViolation
		case size > maxFrame:
			s.skip = size
		case n == 0 || size > len(s.data):
			return nil, nil
		default:
			frame := s.data[:size]
			s.data = s.data[size:]
			packet, err := packets.ReadPacket(bytes.NewReader(frame))
			if err != nil {
				return nil, err
			}
			return packet, nil
		}
	}
}

package peer_test

import (
	"crypto/rand"
	"fmt"
	"log"
	"time"

	"stonepeg/engine/gomoku"
	"stonepeg/engine/peer"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	now := time.Now()
	// A real carrier stores Output.Save first, and polls again at Output.Next.
	carry := func(from, to *peer.Match) {
		for _, packet := range from.Poll(now).Packets {
			_, err := to.Receive(packet, now)
			check(err)
		}
	}

	host, err := peer.Host(peer.Settings{Size: 15, Host: gomoku.Black}, "Ann", rand.Reader)
	check(err)
	invite, err := peer.ParseInvite("https://example.org/" + host.Invite().Route())
	check(err)
	guest, err := peer.Join(invite, "Bo", rand.Reader)
	check(err)
	carry(guest, host)
	carry(host, guest)

	check(host.Play(gomoku.Point{X: 7, Y: 7}, now))
	carry(host, guest)
	view := guest.View(now)
	fmt.Println(view.Friend.Name, "played", view.Game.Moves(), "and", view.Me.Name, "is", view.Me.Colour)
	// Output: Ann played [h8] and Bo is white
}

package server

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
)

// Directions tells the owner of a server that listens on addr where to play,
// and which addresses to share.
func Directions(addr net.Addr) string {
	interfaces, _ := net.InterfaceAddrs() // without them there is just nothing to share
	return directions(addrPort(addr), interfaces)
}

func directions(at netip.AddrPort, interfaces []net.Addr) string {
	switch {
	case at.Addr().IsLoopback():
		return fmt.Sprintf("Play at http://%s/\n", at)
	case !at.Addr().IsUnspecified():
		return fmt.Sprintf("Play at, and share, http://%s/\n", at)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Play at http://127.0.0.1:%d/\n", at.Port())
	for _, addr := range interfaces {
		if lan, ok := addr.(*net.IPNet); ok && lan.IP.To4() != nil && lan.IP.IsGlobalUnicast() {
			fmt.Fprintf(&text, "To invite friends on your network, open and share http://%s:%d/\n", lan.IP, at.Port())
		}
	}
	return text.String()
}

// addrPort returns the zero value for an address that is not IP.
func addrPort(addr net.Addr) netip.AddrPort {
	at, _ := netip.ParseAddrPort(addr.String())
	return at
}

package server

import (
	"fmt"
	"net"
	"net/netip"
)

// Greeting says where a browser finds the server. One that listens on every interface has
// no address to type, so it is given by loopback and by the machine's own IPv4 addresses.
func Greeting(listening net.Addr, own []net.Addr) string {
	at, err := netip.ParseAddrPort(listening.String())
	if err != nil || !at.Addr().IsUnspecified() {
		return fmt.Sprintf("The board is at http://%s\n", listening)
	}
	text := fmt.Appendf(nil, "The board is at http://127.0.0.1:%d\n", at.Port())
	for _, address := range own {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			text = fmt.Appendf(text, "Other machines can try http://%s:%d\n", network.IP, at.Port())
		}
	}
	return string(text)
}

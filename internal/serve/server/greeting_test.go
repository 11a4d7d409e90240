package server

import (
	"net"
	"testing"
)

func TestTheGreetingGivesAddressesToType(t *testing.T) {
	var own []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.0.2.7", "169.254.0.9", "2001:db8::7"} {
		own = append(own, &net.IPNet{IP: net.ParseIP(ip)})
	}
	const everywhere = "The board is at http://127.0.0.1:80\nOther machines can try http://192.0.2.7:80\n"
	for ip, want := range map[string]string{"::": everywhere, "0.0.0.0": everywhere, "::1": "The board is at http://[::1]:80\n"} {
		if got := Greeting(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}, own); got != want {
			t.Errorf("on %s: got %q, want %q", ip, got, want)
		}
	}
}

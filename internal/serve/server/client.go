package server

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
)

// clientKey finds the result of clientOf in a request's context.
type clientKey struct{}

// clientOf names whom a request counts against: an IPv4 address, or an IPv6 /64, all of
// which one household has. Of X-Forwarded-For only the last entry is the proxy's own.
func clientOf(r *http.Request, trustProxy bool) string {
	address := parseAddress(r.RemoteAddr)
	if lines := r.Header.Values("X-Forwarded-For"); trustProxy && len(lines) > 0 {
		line := lines[len(lines)-1]
		if forwarded := parseAddress(strings.TrimSpace(line[strings.LastIndexByte(line, ',')+1:])); forwarded.IsValid() {
			address = forwarded
		}
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// parseAddress reads an address with or without a port. Anything else is not valid.
func parseAddress(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}

// quota bounds how much of something each client holds at once.
type quota struct {
	limit int
	mu    sync.Mutex
	held  map[string]int
}

func newQuota(limit int) *quota { return &quota{limit: limit, held: map[string]int{}} }

// take reports whether the client may have one more, which it must then give back.
func (q *quota) take(client string) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[client] >= q.limit {
		return false
	}
	q.held[client]++
	return true
}

func (q *quota) give(client string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[client]--; q.held[client] == 0 {
		delete(q.held, client)
	}
}

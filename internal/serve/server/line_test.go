package server

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/senet/senet/internal/base/must"
)

// relay stands between a browser and a site, as a network that can fail.
type relay struct {
	site // the same, at the relay's address

	mu    sync.Mutex
	isCut bool
	links []*link
}

// link is one connection through a relay. A dead direction swallows all that it is sent, even a close.
type link struct {
	near, far                net.Conn
	socket, deadUp, deadDown atomic.Bool
}

func relayTo(s site) *relay {
	listener := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	r := &relay{site: site{s.t, listener.Addr().String(), s.stop}}
	s.t.Cleanup(func() {
		_ = listener.Close()
		r.cut(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			r.carry(near, s.address)
		}
	}()
	return r
}

func (r *relay) carry(near net.Conn, address string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	far, err := net.Dial("tcp", address)
	if err != nil { // the server has stopped
		_ = near.Close()
		return
	}
	l := &link{near: near, far: far}
	if r.isCut {
		l.close()
		return
	}
	r.links = append(r.links, l)
	go l.pass(l.far, l.near, &l.deadUp)
	go l.pass(l.near, l.far, &l.deadDown)
}

func (l *link) close() { _, _ = l.near.Close(), l.far.Close() }

func (l *link) pass(to, from net.Conn, dead *atomic.Bool) {
	buffer := make([]byte, 32<<10)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		l.socket.CompareAndSwap(false, bytes.HasPrefix(buffer[:n], []byte("GET /online ")))
		if !dead.Load() {
			_, _ = to.Write(buffer[:n])
		}
	}
	if !dead.Load() {
		_ = to.Close()
	}
}

// cut closes every connection, and those that follow until it is called with false.
func (r *relay) cut(cut bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.links {
		l.close()
	}
	r.isCut, r.links = cut, nil
}

// kill silences the open WebSockets toward the browser, and perhaps toward the server too. Neither end is told.
func (r *relay) kill(bothWays bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.links {
		if l.socket.Load() {
			l.deadDown.Store(true)
			l.deadUp.CompareAndSwap(false, bothWays)
		}
	}
}

// pipes is a listener in memory, on which a test's clock can run.
type pipes struct {
	dialled chan net.Conn
	close   func()
}

func (p pipes) Accept() (net.Conn, error) {
	if line, open := <-p.dialled; open {
		return line, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { p.close(); return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

// arrive is site.arrive, and returns the line under the WebSocket too.
func (p pipes) arrive(t *testing.T, hello Request) (*player, net.Conn) {
	near, far := net.Pipe()
	p.dialled <- far
	client := &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil }}}
	conn, _, err := websocket.Dial(t.Context(), "ws://127.0.0.1/online", &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial closes it
	arrived := &player{t: t, conn: must.Get(conn, err)}
	arrived.send(hello)
	arrived.until(func() bool { return true })
	return arrived, near
}

func TestTheServerNoticesALineThatDiesWithoutClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dialled := make(chan net.Conn)
		listener := pipes{dialled, sync.OnceFunc(func() { close(dialled) })}
		ctx, stop := context.WithCancel(t.Context())
		config, served := testConfig(t), make(chan error)
		go func() { served <- Serve(ctx, listener, config) }()

		host, _ := listener.arrive(t, Request{Type: "start", Secret: hostSecret})
		join := Request{Type: "join", Code: host.last.Code, Secret: guestSecret}
		guest, line := listener.arrive(t, join)
		side := guest.last.You
		go io.Copy(io.Discard, line) //nolint:errcheck // all that the server sends now goes nowhere
		died := time.Now()

		host.until(func() bool { return host.last.Players[side].Present })
		host.until(func() bool { return !host.last.Players[side].Present })
		if waited := time.Since(died); waited < pingInterval || waited > pingInterval+socketTimeout+closeTimeout {
			t.Errorf("the host was told after %v", waited)
		}
		back, _ := listener.arrive(t, join)
		if back.last.You != side || !back.last.Players[side.Other()].Present {
			t.Errorf("the guest came back to %s", back.raw)
		}

		for _, p := range []*player{host, guest, back} {
			_ = p.conn.CloseNow()
		}
		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
}

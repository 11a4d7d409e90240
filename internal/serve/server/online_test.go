package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

const hostSecret, guestSecret = "the host's long secret", "the guest's long secret"

// dial returns a connection, or else the status that refused it.
func (s site) dial(header http.Header) (*websocket.Conn, int) {
	conn, response, err := websocket.Dial(s.t.Context(), "ws://"+s.address+"/online", &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, response.StatusCode
	}
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn, response.StatusCode
}

// player is a connection, with the last message that it read.
type player struct {
	t    *testing.T
	conn *websocket.Conn
	raw  string
	last struct {
		Room
		Error string
	}
}

func (s site) arrive(hello Request) *player {
	conn, _ := s.dial(nil)
	p := &player{t: s.t, conn: conn}
	p.send(hello)
	p.until(func() bool { return true })
	return p
}

func (p *player) send(message any) {
	if err := wsjson.Write(p.t.Context(), p.conn, message); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) read() error {
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	_, message, err := p.conn.Read(ctx)
	if err != nil {
		return err
	}
	p.raw, p.last = string(message), player{}.last
	return json.Unmarshal(message, &p.last)
}

// until reads one message, or more, until done.
func (p *player) until(done func() bool) {
	p.t.Helper()
	for {
		if err := p.read(); err != nil {
			p.t.Fatalf("after %s: %v", p.raw, err)
		}
		if done() {
			return
		}
	}
}

func (p *player) wantRefusal(request any, cause string) {
	p.t.Helper()
	p.send(request)
	if p.until(func() bool { return p.last.Type != "table" }); p.last.Type != "refused" || !strings.Contains(p.last.Error, cause) {
		p.t.Errorf("%+v: got %s, want %q", request, p.raw, cause)
	}
}

// pair fills a room, and returns its players by side.
func (s site) pair(rules string) (players [2]*player) {
	host := s.arrive(Request{Type: "start", Rules: rules, Secret: hostSecret})
	guest := s.arrive(Request{Type: "join", Code: host.last.Code, Secret: guestSecret})
	host.until(func() bool { return host.last.Players[guest.last.You].Present })
	players[host.last.You], players[guest.last.You] = host, guest
	return players
}

func TestTheGuesserIsSentTheSameWhateverIsHidden(t *testing.T) {
	s := serve(t)
	var sent []string
	for _, hidden := range []string{"2", "5"} {
		players := s.pair("mehen")
		lion, lioness := players[0], players[1]
		lion.send(Request{Type: "act", Action: hidden})
		lioness.until(func() bool { return lioness.last.At == 1 })
		sent = append(sent, strings.ReplaceAll(lioness.raw, lioness.last.Code, ""))

		lioness.send(Request{Type: "act", At: 1, Action: "1"})
		if lioness.until(func() bool { return lioness.last.At == 2 }); lioness.last.Played[0].Turn != hidden+"?1" {
			t.Errorf("after the guess: %s", lioness.raw)
		}
	}
	if sent[0] != sent[1] {
		t.Errorf("the two differ:\n%s\n%s", sent[0], sent[1])
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	s := serve(t)
	players := s.pair("mehen")
	lion, lioness, code := players[0], players[1], players[0].last.Code
	lioness.wantRefusal(Request{Type: "act", Action: "1"}, "not your turn")
	lion.wantRefusal(Request{Type: "act", Action: "6"}, "from 1 to 5")
	lion.wantRefusal(Request{Type: "dance"}, "not a request")
	lion.wantRefusal([]int{1}, "not a request in JSON")
	lion.send(Request{Type: "act", Action: "3"})
	lion.wantRefusal(Request{Type: "act", Action: "3"}, "earlier position")
	if third := s.arrive(Request{Type: "join", Code: code, Secret: "a third person's secret"}); third.last.Type != "ended" || third.read() == nil {
		t.Errorf("a third person got %s", third.raw)
	}

	lion.send(Request{Type: "say", Text: strings.Repeat("x", maxMessageBytes)})
	err := lion.read()
	for err == nil {
		err = lion.read()
	}
	if websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message: %v", err)
	}
	if lioness.until(func() bool { return !lioness.last.Players[game.First].Present }); lioness.last.At != 1 || lioness.last.Chat != nil {
		t.Errorf("the table ends as %s", lioness.raw)
	}
}

func TestAPlayerWhoReadsNothingHoldsNobodyUp(t *testing.T) {
	players := serve(t).pair("mehen")
	deaf, other := players[0], players[1]
	for at := 0; at < 16; at += 4 {
		deaf.send(Request{Type: "act", At: at, Action: "2"})
		other.until(func() bool { return other.last.At == at+1 })
		other.send(Request{Type: "act", At: at + 1, Action: "1"})
		other.send(Request{Type: "act", At: at + 2, Action: "2"})
		other.until(func() bool { return other.last.At == at+3 })
		deaf.send(Request{Type: "act", At: at + 3, Action: "1"})
	}
	if other.until(func() bool { return other.last.At == 16 }); other.last.Scene.Position != "9:5/9:5 lion" {
		t.Errorf("the table ends as %s", other.raw)
	}
}

func TestALookIsAnsweredWithTheRoom(t *testing.T) {
	host := serve(t).arrive(Request{Type: "start", Secret: hostSecret})
	before := host.raw
	host.send(Request{Type: "look"})
	if err := host.read(); err != nil || host.raw != before {
		t.Errorf("got %s (%v), want %s", host.raw, err, before)
	}
}

func TestOriginsAreChecked(t *testing.T) {
	s := serve(t)
	for origin, want := range map[string]int{
		"http://" + s.address: http.StatusSwitchingProtocols, "https://other.example": http.StatusForbidden, "null": http.StatusForbidden,
	} {
		if _, got := s.dial(http.Header{"Origin": {origin}}); got != want {
			t.Errorf("%s: status %d, want %d", origin, got, want)
		}
	}
}

func TestConnectionsAreCountedByTheAddressThatIsTrusted(t *testing.T) {
	for trust, want := range map[bool]int{false: http.StatusTooManyRequests, true: http.StatusSwitchingProtocols} {
		config := testConfig(t)
		config.TrustProxy = trust
		s := serveAt(t, "127.0.0.1:0", config)
		for range config.ConnectionsPerClient {
			s.dial(nil)
		}
		if _, got := s.dial(http.Header{"X-Forwarded-For": {"198.51.100.7"}}); got != want {
			t.Errorf("trusting the proxy %v: status %d, want %d", trust, got, want)
		}
	}
}

func TestStoppingTellsThePlayers(t *testing.T) {
	s := serve(t)
	host := s.arrive(Request{Type: "start", Secret: hostSecret})
	go s.stop()
	if err := host.read(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("got %v", err)
	}
}

func TestALineThatDropsInMidMessageIsNotWaitedFor(t *testing.T) {
	s := serve(t)
	var line net.Conn
	client := &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		line = must.Get(net.Dial("tcp", s.address))
		return line, nil
	}}}
	conn, _, err := websocket.Dial(t.Context(), "ws://"+s.address+"/online", &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial closes it
	p := &player{t: t, conn: must.Get(conn, err)}
	defer conn.CloseNow() //nolint:errcheck // the server has closed it
	p.send(Request{Type: "join"})
	must.Get(line.Write([]byte{0x81, 0x80 | 100, 0, 0, 0, 0})) // the header of a masked text frame of 100 bytes

	_ = line.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(line); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the server refused the seat, but kept the connection")
	}
}

package server

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/lobby"
)

// site is a running server.
type site struct {
	t       *testing.T
	address string
	stop    func() // returns once the server has drained
}

type failingWriter struct{ t *testing.T }

func (w failingWriter) Write(line []byte) (int, error) {
	w.t.Errorf("the server logged a fault: %s", line)
	return len(line), nil
}

func claim(t testing.TB, dir string, roomsPerClient int) *lobby.Claim {
	rooms := lobby.NewClaim(func() (*lobby.Lobby, error) {
		return lobby.Open(dir, lobby.Options{Idle: time.Hour, RoomsPerClient: roomsPerClient}, func(err error) { t.Error(err) })
	})
	t.Cleanup(func() { _ = rooms.Close() })
	return rooms
}

func testConfig(t *testing.T) Config {
	t.Helper()
	return Config{
		Engine: engine.Options{Threads: 1}, Lobby: claim(t, t.TempDir(), 2), ConnectionsPerClient: 6,
		Version: "test", Log: log.New(failingWriter{t}, "", 0), Ready: func() {},
	}
}

func serveAt(t *testing.T, address string, config Config) site {
	t.Helper()
	listener := must.Get(net.Listen("tcp", address))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- Serve(ctx, listener, config) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return site{t, listener.Addr().String(), stop}
}

func serve(t *testing.T) site { return serveAt(t, "127.0.0.1:0", testConfig(t)) }

type answer struct {
	status int
	header http.Header
	body   string
}

// call sends a request such as "GET /healthz", with headers as names and values by turns.
func (s site) call(line, body string, headers ...string) answer {
	method, target, _ := strings.Cut(line, " ")
	request := must.Get(http.NewRequest(method, "http://"+s.address+strings.ReplaceAll(target, " ", url.QueryEscape(" ")), strings.NewReader(body)))
	request.Close = true
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(must.Get(io.ReadAll(response.Body)))}
}

// fetch decodes an answer that must be a success.
func fetch[T any](s site, line, body string) (value T) {
	s.t.Helper()
	got := s.call(line, body)
	if err := json.Unmarshal([]byte(got.body), &value); err != nil || got.status != http.StatusOK {
		s.t.Fatalf("%s: status %d, %s (%v)", line, got.status, got.body, err)
	}
	return value
}

func TestThePageAndTheProbes(t *testing.T) {
	s := serve(t)
	page := s.call("GET /", "")
	if !strings.Contains(page.body, "<title>Senet") || !strings.HasPrefix(page.header.Get("Content-Security-Policy"), "default-src 'self';") {
		t.Errorf("the page: %+v", page)
	}
	if got := s.call("GET /", "", "If-None-Match", page.header.Get("ETag")); got.status != http.StatusNotModified {
		t.Errorf("the page again: status %d", got.status)
	}
	if got := s.call("GET /js/main.js", "").header.Get("Content-Type"); !strings.Contains(got, "javascript") {
		t.Errorf("a module is served as %s", got)
	}
	for _, path := range []string{"/js/", "/web.go", "/%2e%2e/web.go"} {
		if got := s.call("GET "+path, ""); got.status != http.StatusNotFound {
			t.Errorf("%s: status %d", path, got.status)
		}
	}
	if got := s.call("GET /healthz", ""); got.status != http.StatusOK || got.body != "ok\n" {
		t.Errorf("/healthz: %+v", got)
	}
	scraped := s.call("GET /metrics", "").body
	if !strings.Contains(scraped, `senet_http_requests_total{code="200",route="/healthz"}`) || strings.Contains(scraped, "web.go") {
		t.Errorf("/metrics:\n%s", scraped)
	}
}

func TestStoppingFinishesARequestInProgress(t *testing.T) {
	s := serve(t)
	conn := must.Get(net.Dial("tcp", s.address))
	defer conn.Close()
	must.Get(io.WriteString(conn, "POST /api/review HTTP/1.1\r\nHost: senet\r\nContent-Length: 5\r\nExpect: 100-continue\r\n\r\n"))
	must.Get(conn.Read(make([]byte, 100))) // the handler has begun to read the body

	go s.stop()
	for s.call("GET /healthz", "").status == http.StatusOK {
		time.Sleep(time.Millisecond)
	}
	must.Get(io.WriteString(conn, "3:1x4"))
	if got := string(must.Get(io.ReadAll(conn))); !strings.HasPrefix(got, "HTTP/1.1 200") || !strings.Contains(got, `"move":"1x4"`) {
		t.Errorf("got %s", got)
	}
}

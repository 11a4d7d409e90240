package server

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/routes"
)

func from(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

func TestTheGateRefusesWhatItCannotRunSoon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, began := newGate(1), time.Now()
		endless := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
		results := make(chan error)
		want := func(what string, got, want error, after time.Duration) {
			if !errors.Is(got, want) || time.Since(began) != after {
				t.Errorf("%s: %v after %v, want %v after %v", what, got, time.Since(began), want, after)
			}
		}
		for i := range 1 + waitingPerSlot {
			go func() { results <- g.run(from(t.Context(), strconv.Itoa(i/searchesPerClient)), endless) }()
		}
		synctest.Wait()
		want("one too many for a client", g.run(from(t.Context(), "0"), endless), errTooManySearches, 0)
		want("one too many in all", g.run(from(t.Context(), "new"), endless), errBusy, 0)
		for range waitingPerSlot {
			want("one that waits", <-results, errBusy, longestWait)
		}
		want("the one that runs", <-results, errTooMuchWork, maxWork)
		want("one after them", g.run(from(t.Context(), "0"), func(context.Context) error { return nil }), nil, maxWork)
		if len(g.clients.held) > 0 {
			t.Errorf("clients are still counted: %v", g.clients.held)
		}
	})
}

func TestLookUpsDoNotWaitBehindSearches(t *testing.T) {
	s := &server{service: must.Get(routes.Open(engine.Options{}, newGate(0).run))}
	analyze := func(position string) error {
		_, err := s.service.Ask(t.Context(), "GET /api/analyze?position="+position, nil)
		return err
	}
	if err := analyze("30/29 c"); err != nil {
		t.Errorf("a solved position: %v", err)
	}
	recorder := httptest.NewRecorder()
	s.explain(analyze("12,20,24/9,25,28 s")).write(recorder)
	if recorder.Code != http.StatusServiceUnavailable || recorder.Header().Get("Retry-After") == "" {
		t.Errorf("a search: %+v", recorder)
	}
}

func TestWhomARequestCountsAgainst(t *testing.T) {
	for _, c := range []struct {
		remote    string
		forwarded []string
		trust     bool
		want      string
	}{
		{"192.0.2.1:5", []string{"198.51.100.7"}, false, "192.0.2.1"},
		{"192.0.2.1:5", nil, true, "192.0.2.1"},
		{"192.0.2.1:5", []string{"203.0.113.9", "203.0.113.8, 198.51.100.7"}, true, "198.51.100.7"},
		{"192.0.2.1:5", []string{"198.51.100.7:443"}, true, "198.51.100.7"},
		{"192.0.2.1:5", []string{"nonsense"}, true, "192.0.2.1"},
		{"[::ffff:192.0.2.1]:5", nil, false, "192.0.2.1"},
		{"[2001:db8:1:2:3::4]:5", nil, false, "2001:db8:1:2::/64"},
	} {
		request := &http.Request{RemoteAddr: c.remote, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := clientOf(request, c.trust); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

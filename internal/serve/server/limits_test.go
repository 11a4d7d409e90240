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
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/yield"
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
	s := &server{service: must.Get(routes.Open(engine.Options{DB: knownanswers.Testdata("tables-1")}, newGate(0).run))}
	defer s.service.Close()
	analyze := func(position string) error {
		_, err := s.service.Ask(t.Context(), "GET /api/analyze?position="+position, nil)
		return err
	}
	if err := analyze("30/29 c"); err != nil {
		t.Errorf("a solved position: %v", err)
	}
	for work, position := range map[string]string{"a search": "12,20,24/9,25,28 s", "a solve": "12,20/9,25 s"} {
		recorder := httptest.NewRecorder()
		s.explain(analyze(position)).write(recorder)
		if recorder.Code != http.StatusServiceUnavailable || recorder.Header().Get("Retry-After") == "" {
			t.Errorf("%s: %+v", work, recorder)
		}
	}
}

func TestASlowRequestHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, slow := newGate(1), make(chan error)
		go func() {
			slow <- g.run(from(t.Context(), "slow"), func(ctx context.Context) error {
				for ; ctx.Err() == nil; yield.Now(ctx) {
					time.Sleep(time.Millisecond)
				}
				return ctx.Err()
			})
		}()
		for range 5 {
			time.Sleep(time.Second)
			asked := time.Now()
			if err := g.run(from(t.Context(), "quick"), func(context.Context) error { return nil }); err != nil || time.Since(asked) > 2*turnLength {
				t.Errorf("a quick request got %v after %v", err, time.Since(asked))
			}
		}
		if err := <-slow; !errors.Is(err, errTooMuchWork) {
			t.Errorf("the slow one got %v", err)
		}
	})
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

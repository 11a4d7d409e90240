package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/senet"
)

// randomPositions returns different positions, spread evenly over the board, which is
// the worst case for a cache.
func randomPositions(count, pieces int) []string {
	var rules senet.Rules
	rng, squares := rand.New(rand.NewPCG(1, 1)), slices.Collect(rules.Squares().Squares())
	positions, seen := make([]string, 0, count), map[senet.Position]bool{}
	for len(positions) < count {
		var p senet.Position
		for _, i := range rng.Perm(len(squares))[:pieces] {
			p.Mine |= squares[i].Bit()
			p = p.Passed()
		}
		if !seen[p] {
			seen[p], positions = true, append(positions, rules.Format(p))
		}
	}
	return positions
}

// analyze returns the status of one request, and its body.
func (t *target) analyze(ctx context.Context, client int, query url.Values) (int, []byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+t.address+"/api/analyze?"+query.Encode(), nil)
	if err != nil {
		return 0, nil, err
	}
	request.Header = from(client)
	response, err := t.client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return response.StatusCode, body, err
}

// keepCalling has every caller make one call after another while more allows.
func (c *command) keepCalling(ctx context.Context, more func() bool, call func(ctx context.Context, caller int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for caller := range c.Callers {
		group.Go(func() (err error) {
			for err == nil && more() {
				err = call(ctx, caller)
			}
			return err
		})
	}
	return group.Wait()
}

// inTime returns a function that is true for the time of the load, from now.
func (c *command) inTime() func() bool {
	end := time.Now().Add(c.Time)
	return func() bool { return time.Now().Before(end) }
}

// analyzeSolved asks about each position once, which may wait on the disk, and then goes
// round and round them.
func (c *command) analyzeSolved(ctx context.Context, s *target) (string, error) {
	positions := randomPositions(c.Positions, c.Pieces)
	var left atomic.Int64
	left.Store(int64(len(positions)))
	first, err := c.analyzeEach(ctx, s, positions, func() bool { return left.Add(-1) >= 0 })
	if err != nil {
		return "", err
	}
	again, err := c.analyzeEach(ctx, s, positions, c.inTime())
	return fmt.Sprintf("%d positions of %d pieces\nfirst pass: %s\nafterwards: %s\n", len(positions), c.Pieces, first, again), err
}

func (c *command) analyzeEach(ctx context.Context, s *target, positions []string, more func() bool) (string, error) {
	replies := make([][]time.Duration, c.Callers)
	var asked atomic.Int64
	began := time.Now()
	err := c.keepCalling(ctx, more, func(ctx context.Context, caller int) error {
		position, sent := positions[int(asked.Add(1))%len(positions)], time.Now()
		status, body, err := s.analyze(ctx, caller, url.Values{"position": {position}})
		replies[caller] = append(replies[caller], time.Since(sent))
		if err == nil && (status != http.StatusOK || bytes.Contains(body, []byte(`"exact":false`))) {
			err = fmt.Errorf("%s got no exact answer (status %d): does %s hold %d pieces?", position, status, c.DB, c.Pieces)
		}
		return err
	})
	return fmt.Sprintf("%.0f requests a second; %s", float64(asked.Load())/time.Since(began).Seconds(), spread(slices.Concat(replies...))), err
}

// playBesideSearches asks for searches under rules that have no tables, while rooms play.
func (c *command) playBesideSearches(ctx context.Context, s *target) (string, error) {
	rooms, err := openRooms(ctx, s, c.Rooms)
	if err != nil {
		return "", err
	}
	query := url.Values{"position": {randomPositions(1, 12)[0]}, "rules": {"seven"}, "time": {"500ms"}}
	var answered, refused atomic.Int64
	searched := make(chan error)
	go func() {
		searched <- c.keepCalling(ctx, c.inTime(), func(ctx context.Context, caller int) error {
			switch status, body, err := s.analyze(ctx, caller, query); {
			case err != nil:
				return err
			case status == http.StatusOK:
				answered.Add(1)
			case status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable:
				refused.Add(1)
				time.Sleep(100 * time.Millisecond)
			default:
				return fmt.Errorf("a search got status %d: %s", status, body)
			}
			return nil
		})
	}()
	report, err := play(ctx, rooms, c.Time)
	err = errors.Join(err, <-searched)
	return fmt.Sprintf("%ssearches of 500 ms: %d answered, %d refused with 429 or 503\n", report, answered.Load(), refused.Load()), err
}

package server

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/senet/senet/internal/base/yield"
)

const (
	searchesPerClient = 8 // begun or waiting
	begunPerSlot      = 4 // which bounds the memory of searches
	waitingPerSlot    = 8 // beside the one in the slot
	longestWait       = 2 * time.Second
	maxWork           = 10 * time.Second // of one request, from its first turn
	turnLength        = 10 * time.Millisecond
)

// gate lets a fixed number of searches run at a time, and a few more take turns with them, so
// that a slow one holds up no other. A few more wait to begin, and the rest are refused at once.
type gate struct {
	clients                  *quota
	admitted, begun, running places
}

// places is a number of them, which go to those who have waited longest.
type places chan struct{}

func (p places) take(ctx context.Context) bool {
	select {
	case p <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (p places) give() { <-p }

func newGate(slots int) *gate {
	return &gate{newQuota(searchesPerClient), make(places, slots*(1+waitingPerSlot)), make(places, slots*begunPerSlot), make(places, slots)}
}

// run does a request's work in its turns, and stops it after maxWork.
func (g *gate) run(ctx context.Context, work func(context.Context) error) error {
	client, _ := ctx.Value(clientKey{}).(string)
	if !g.clients.take(client) {
		return errTooManySearches
	}
	defer g.clients.give(client)

	select {
	case g.admitted <- struct{}{}:
		defer g.admitted.give()
	default:
		return errBusy
	}
	patience, stopWaiting := context.WithTimeout(ctx, longestWait)
	defer stopWaiting()
	if !g.begun.take(patience) {
		return cmp.Or(ctx.Err(), error(errBusy))
	}
	defer g.begun.give()
	t := &turns{slots: g.running}
	if !t.begin(patience) {
		return cmp.Or(ctx.Err(), error(errBusy))
	}
	defer t.end()

	ctx, cancel := context.WithTimeout(ctx, maxWork)
	defer cancel()
	switch err := work(yield.With(ctx, func() { t.pass(ctx) })); {
	case !errors.Is(err, context.DeadlineExceeded):
		return err
	case t.waited > longestWait: // it may well fit on an idle server
		return errBusy
	}
	return errTooMuchWork
}

// turns is one request's use of the slots.
type turns struct {
	slots places

	mutex  sync.Mutex
	held   bool
	since  time.Time     // of the turn in hand
	waited time.Duration // between turns
}

func (t *turns) begin(ctx context.Context) bool {
	t.held = t.slots.take(ctx)
	t.since = time.Now()
	return t.held
}

func (t *turns) end() {
	if t.held {
		t.slots.give()
	}
}

// pass goes to the back of the queue, if the turn is over.
func (t *turns) pass(ctx context.Context) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if left := time.Now(); left.Sub(t.since) >= turnLength {
		t.end()
		t.begin(ctx)
		t.waited += t.since.Sub(left)
	}
}

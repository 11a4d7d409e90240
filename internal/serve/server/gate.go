package server

import (
	"context"
	"errors"
	"time"
)

const (
	searchesPerClient = 8 // running or waiting
	waitingPerSlot    = 8
	longestWait       = 2 * time.Second
	maxWork           = 10 * time.Second // of one request, once it has a slot
)

// gate lets a fixed number of searches run, a few more wait, and refuses the rest at once.
type gate struct {
	clients           *quota
	admitted, running chan struct{}
}

func newGate(slots int) *gate {
	return &gate{newQuota(searchesPerClient), make(chan struct{}, slots*(1+waitingPerSlot)), make(chan struct{}, slots)}
}

// run does a request's work in its turn, and stops it after maxWork.
func (g *gate) run(ctx context.Context, work func(context.Context) error) error {
	client, _ := ctx.Value(clientKey{}).(string)
	if !g.clients.take(client) {
		return errTooManySearches
	}
	defer g.clients.give(client)

	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return errBusy
	}
	select {
	case g.running <- struct{}{}:
		defer func() { <-g.running }()
	case <-time.After(longestWait):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}

	ctx, cancel := context.WithTimeout(ctx, maxWork)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return errTooMuchWork
	}
	return err
}

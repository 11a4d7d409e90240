package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// request is one call's work on the thirty squares. Requests are reused, since a Searcher keeps
// its memory and its estimates from one search to the next.
type request struct {
	*squares
	rankingRoom
	probe    probe
	searcher search.Searcher // over the network and probe

	ctx      context.Context
	limits   Limits
	deadline time.Time // of limits.Time, once that has begun
}

func (e *squares) newRequest() any {
	q := &request{squares: e}
	q.searcher = search.Searcher{Rules: e.board, Evaluator: e.network, Tables: &q.probe, Threads: e.threads}
	return q
}

// A solve may take three quarters of a time limit, which leaves a search the rest. Before a
// context's deadline it leaves half of the time, or spare if that is less.
const spare = time.Second

// analyst returns a request that may wait for a solve, as far as its limits allow. The caller must end it.
func (e *squares) analyst(ctx context.Context, limits Limits) *request {
	q := e.requests.Get().(*request)
	q.ctx, q.limits, q.deadline, q.probe = ctx, limits, time.Time{}, probe{tables: e.tables, ctx: ctx}
	if limits.Time > 0 {
		q.startClock(limits.Time)
	}
	if deadline, ok := ctx.Deadline(); ok {
		q.probe.giveUpBy(deadline.Add(-min(time.Until(deadline)/2, spare)))
	}
	return q
}

// playing returns a request for a player. Only Perfect has the endgames, since any other
// level would have to wait for them, or else play by what happens to be in memory.
func (e *squares) playing(ctx context.Context, player Player) *request {
	q := e.analyst(ctx, player.Limits)
	if player.Level == Perfect {
		q.probe.until = time.Time{} // it has no estimate to fall back on
	} else {
		q.probe.small = nil
	}
	return q
}

func (q *request) end() {
	q.ctx, q.probe.ctx = nil, nil
	q.requests.Put(q)
}

func (q *request) startClock(limit time.Duration) {
	q.deadline = time.Now().Add(limit)
	q.probe.giveUpBy(q.deadline.Add(-limit / 4))
}

// searchMoves scores and sorts the moves, searching those that cannot be looked up.
func (q *request) searchMoves(r *ranking) error {
	open, err := r.fill(q.lookUp)
	if err != nil {
		return err
	}
	defer r.sort()
	return r.search(open, q.search)
}

func (q *request) search(positions []senet.Position) (search.Result, error) {
	switch {
	case q.limits == Limits{}: // only now, so that no look-up was cut short
		q.startClock(defaultTime)
	case q.limits.Time == 0:
		return q.searcher.Search(q.ctx, positions, q.limits.Depth-1)
	}
	return q.searcher.Deepen(q.ctx, positions, cmp.Or(q.limits.Depth, MaxDepth)-1, time.Until(q.deadline))
}

// Package endgames solves the smallest tables in memory when they are first asked for, to the
// same bits as in a database.
//
// A solve runs only while somebody waits for it. One that is left goes on from where it was
// when the next caller comes, so a time limit costs no work and leaves none running.
package endgames

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/senet"
)

// Pieces is the most in a table that is solved in memory.
const Pieces = 4

// ErrClosed is the error of a solve that Close has ended.
var ErrClosed = errors.New("closed while it was solving an endgame")

// Covers reports whether p is in a table that can be solved in memory.
func Covers(p senet.Position) bool { return !p.Over() && p.Occupied().Count() <= Pieces }

// Tables is the endgames of a rule set, from New until Close. It is safe for concurrent use.
type Tables struct {
	rules   senet.Rules
	threads int
	arena   func() *arena.Arena
	solved  [Pieces][Pieces]atomic.Bool // by the larger and the smaller side

	life context.Context
	stop context.CancelCauseFunc

	mu      sync.Mutex
	latest  *job // only this one can be unfinished, so that no more than threads are at work
	waiters int
	wanted  sync.Cond // waiters is above 0, or life has ended
}

// job is the solve of one table.
type job struct {
	table *index.Table
	tally solver.Tally
	done  chan struct{}
	err   error // once done
}

// New returns Tables that solve on so many threads. They cost next to nothing until used.
func New(rules senet.Rules, threads int) *Tables {
	t := &Tables{rules: rules, threads: threads, arena: sync.OnceValue(func() *arena.Arena {
		return arena.New(index.Tables(rules, Pieces))
	})}
	t.wanted.L = &t.mu
	t.life, t.stop = context.WithCancelCause(context.Background())
	return t
}

// Close ends a solve that is unfinished, and the waits for it.
func (t *Tables) Close() {
	t.stop(ErrClosed)
	t.want(0)
}

// Ready returns the thrower's chance in a position that is Covered, if its table is solved.
func (t *Tables) Ready(p senet.Position) (win float64, ok bool) {
	if !t.flag(index.Of(t.rules, p)).Load() {
		return 0, false
	}
	return t.arena().Value(t.rules, p), true
}

// Value is Ready, but waits for the solve. If ctx ends first, that is its error.
func (t *Tables) Value(ctx context.Context, p senet.Position) (win float64, err error) {
	if win, ok := t.Ready(p); ok {
		return win, nil
	}
	progress := newReport(ctx)
	defer progress.end()
	for table := index.Of(t.rules, p); !t.flag(table).Load(); {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		j := t.jobFor(table)
		if err := t.drive(ctx, j); err != nil {
			return 0, err
		}
		progress.update(j)
		yield.Now(ctx)
	}
	return t.arena().Value(t.rules, p), nil
}

func (t *Tables) flag(table *index.Table) *atomic.Bool { return &t.solved[table.Big][table.Small] }

// jobFor returns the job in hand, or starts the next on the way to a table.
func (t *Tables) jobFor(table *index.Table) *job {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.latest != nil && (!t.flag(t.latest.table).Load() || t.flag(table).Load()) {
		return t.latest
	}
	j := &job{table: t.firstNeed(table), done: make(chan struct{})}
	t.latest = j
	go t.solve(j)
	return j
}

// firstNeed returns an unsolved table on the way to one, whose own needs are solved.
func (t *Tables) firstNeed(table *index.Table) *index.Table {
	for _, smaller := range solver.SmallerTables(t.rules, table) {
		if !t.flag(smaller).Load() {
			return t.firstNeed(smaller)
		}
	}
	return table
}

func (t *Tables) solve(j *job) {
	defer close(j.done)
	ctx := yield.With(t.life, t.holdUntilWanted)
	switch _, err := solver.NewSettler(t.rules, j.table, t.arena(), t.threads, &j.tally).SolveTable(ctx); {
	case err == nil:
		t.flag(j.table).Store(true)
	case ctx.Err() != nil:
		j.err = context.Cause(ctx)
	default:
		j.err = fmt.Errorf("solving table %s in memory: %w", j.table, err)
	}
}

// stint is how long a caller drives a solve before it reports progress and makes way.
const stint = 10 * time.Millisecond

// drive lets a job run for a stint, or until it or ctx ends, and returns its error if it has failed.
func (t *Tables) drive(ctx context.Context, j *job) error {
	t.want(1)
	defer t.want(-1)
	select {
	case <-j.done:
		return j.err
	case <-ctx.Done():
	case <-time.After(stint):
	}
	return nil
}

func (t *Tables) want(more int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waiters += more
	t.wanted.Broadcast()
}

func (t *Tables) holdUntilWanted() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for t.waiters == 0 && t.life.Err() == nil {
		t.wanted.Wait()
	}
}

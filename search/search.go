// Package search estimates winning chances on the thirty squares by expectimax,
// over any evaluator and any source of exact values.
//
// A search to a fixed depth gives the same values on any number of threads,
// whatever was searched before.
//
// There are no Star1 cut-offs. They need a bound on the throws not yet searched, and the only
// true one, 0 to 1, is far wider than the gaps between moves.
package search

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/senet"
)

// Evaluator sets wins[i] to an estimate of the chance of the side to throw in
// positions[i], whose game is not over. It must be safe for concurrent use, and each
// number must depend on its board alone, not on which colour throws.
type Evaluator interface {
	Evaluate(positions []senet.Position, wins []float64)
}

// Tables gives the exact chance of the side to throw, if it has it. It must be safe
// for concurrent use. Its error ends the search.
type Tables interface {
	Lookup(senet.Position) (win float64, found bool, err error)
}

// Value is the chance of the side to throw. A draw counts as half.
type Value struct {
	Win   float64
	Exact bool // every leaf under it was a finished game or in the tables
}

// Result is the outcome of a search.
type Result struct {
	Values []Value // one for each position asked about
	Depth  int     // the throws that were looked ahead
	// Nodes counts the positions visited, leaves included. Threads that share the
	// work on a position count its children once.
	Nodes int64
}

// Searcher searches under one rule set. It is safe for concurrent use, and must not
// be changed or copied once it has been used. The positions that it is given must pass
// [senet.Rules.Check]; if one does not, or there is no Evaluator, it returns an error.
type Searcher struct {
	Rules     senet.Rules
	Evaluator Evaluator
	Tables    Tables // may be nil
	Threads   int    // for each search; 0 means one, and at most 256 are used

	spareMemos, spareCaches sync.Pool
}

// MaxDepth is the most throws that a search looks ahead. Lost throws and swaps can repeat a
// position, so nothing else bounds a line.
const MaxDepth = 4096

const maxThreads = 256

// shallow is the depth up to which a search is too short to gain from threads or a leafCache.
const shallow = 1

// Search looks depth throws ahead from each position, trying every move. A lost
// throw counts as one, and depth 0 scores the positions as they stand.
func (s *Searcher) Search(ctx context.Context, positions []senet.Position, depth int) (Result, error) {
	if err := s.check(ctx, positions); err != nil {
		return Result{}, err
	}
	if depth > MaxDepth {
		return Result{}, badinput.Errorf("the depth must be at most %d, not %d", MaxDepth, depth)
	}
	result, err := s.search(ctx, positions, max(depth, 0))
	result.observe()
	return result, err
}

func (s *Searcher) check(ctx context.Context, positions []senet.Position) error {
	if s == nil || s.Evaluator == nil {
		return errors.New("the Searcher has no Evaluator")
	}
	if ctx == nil {
		return badinput.Errorf("the context is nil: give context.Background() for none")
	}
	for _, p := range positions {
		if err := s.Rules.Check(p); err != nil {
			return err
		}
	}
	return nil
}

func (s *Searcher) search(ctx context.Context, positions []senet.Position, depth int) (Result, error) {
	result := Result{Values: make([]Value, len(positions)), Depth: depth, Nodes: int64(len(positions))}
	counters.SearchNodes.Add(float64(len(positions)))
	if depth == 0 {
		w := worker{Searcher: s}
		w.score(positions, result.Values)
		return result, w.err
	}

	shared := borrow[memo](&s.spareMemos)
	defer s.spareMemos.Put(shared)
	shared.reset(depth)

	// Every thread walks the whole tree, each in its own order, and finds in the
	// memo what the others have finished.
	group, ctx := errgroup.WithContext(ctx)
	workers := make([]worker, 1)
	if depth > shallow {
		workers = make([]worker, min(max(s.Threads, 1), maxThreads))
	}
	for i := range workers {
		w, values := &workers[i], result.Values
		*w = worker{Searcher: s, ctx: ctx, memo: shared, number: i, of: len(workers)}
		if i > 0 {
			values = make([]Value, len(positions))
		}
		group.Go(func() error {
			if depth > shallow {
				w.cache = borrow[leafCache](&s.spareCaches)
				defer s.spareCaches.Put(w.cache)
			}
			w.searchAll(positions, depth, values)
			w.report()
			return w.err
		})
	}
	err := group.Wait()
	for i := range workers {
		result.Nodes += workers[i].counts.nodes
	}
	return result, err
}

func borrow[T any](spare *sync.Pool) *T {
	if used, ok := spare.Get().(*T); ok {
		return used
	}
	return new(T)
}

// Deepen searches one throw deeper at a time, until every value is exact, maxDepth is
// reached or the time is up. It returns the deepest search that it finished, with the
// nodes of them all; depth 0 is always finished.
func (s *Searcher) Deepen(ctx context.Context, positions []senet.Position, maxDepth int, limit time.Duration) (Result, error) {
	if err := s.check(ctx, positions); err != nil {
		return Result{}, err
	}
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	result, err := s.search(ctx, positions, 0)
	for err == nil && result.Depth < min(maxDepth, MaxDepth) && timed.Err() == nil && slices.ContainsFunc(result.Values, estimated) {
		var deeper Result
		deeper, err = s.search(timed, positions, result.Depth+1)
		result.Nodes += deeper.Nodes
		if err == nil {
			result.Values, result.Depth = deeper.Values, deeper.Depth
		} else if errors.Is(err, context.DeadlineExceeded) {
			err = nil // running out of our own time is no error
		}
	}
	result.observe()
	return result, cmp.Or(err, ctx.Err())
}

func estimated(v Value) bool { return !v.Exact }

// observe records the depth, counting the move that led to the positions.
func (r Result) observe() { counters.SearchDepth.Observe(float64(r.Depth + 1)) }

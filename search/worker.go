package search

import (
	"context"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/senet"
)

// How many positions a worker expands between looks at its context, and between
// additions to the metrics.
const (
	pollEvery   = 32
	reportEvery = 4096
)

// worker is one thread of one search. After an error its values mean nothing, and
// it stores none.
type worker struct {
	*Searcher
	ctx        context.Context
	memo       *memo
	cache      *leafCache
	number, of int // which of how many threads this is
	err        error

	expanded         int64
	counts, reported counts

	leaves [maxChildren]senet.Position
	wins   [maxChildren]float64
}

type counts struct{ nodes, probes, hits int64 }

// report adds to the metrics what it has counted since the last time.
func (w *worker) report() {
	counters.SearchNodes.Add(float64(w.counts.nodes - w.reported.nodes))
	counters.SearchTTProbes.Add(float64(w.counts.probes - w.reported.probes))
	counters.SearchTTHits.Add(float64(w.counts.hits - w.reported.hits))
	w.reported = w.counts
}

// searchAll starts at a place that depends on the thread, so that threads which meet
// at a position share out its children.
func (w *worker) searchAll(positions []senet.Position, depth int, values []Value) {
	if depth == 0 {
		w.score(positions, values)
		return
	}
	first := len(positions) * w.number / w.of
	for i := first; i < len(positions); i++ {
		values[i] = w.search(positions[i], depth)
	}
	for i := range first {
		values[i] = w.search(positions[i], depth)
	}
}

func (w *worker) search(p senet.Position, depth int) Value {
	if w.err != nil {
		return Value{}
	}
	if value, ok := w.known(p); ok {
		return value
	}
	key := keyOf(p, depth)
	value, state := w.memo.claim(key)
	w.counts.probes++
	if state == finished {
		w.counts.hits++
		return value
	}

	var next children
	w.expand(p, &next)
	if state == vacant {
		w.counts.nodes += int64(next.Count)
	}
	w.searchAll(next.Children(), depth-1, next.values[:])
	next.choose()
	value = next.mean()
	if w.err == nil {
		w.memo.store(key, value)
	}
	return value
}

// score sets the values of leaves, giving the evaluator as many at once as it can.
func (w *worker) score(positions []senet.Position, values []Value) {
	for len(positions) > 0 {
		var places [maxChildren]int
		batch, count := min(len(positions), maxChildren), 0
		for i, p := range positions[:batch] {
			var known bool
			if values[i], known = w.known(p); known {
				continue
			}
			if values[i].Win, known = w.cache.get(p); !known {
				places[count], w.leaves[count] = i, p
				count++
			}
		}
		if count > 0 {
			w.Evaluator.Evaluate(w.leaves[:count], w.wins[:count])
		}
		for leaf, i := range places[:count] {
			values[i].Win = w.wins[leaf]
			w.cache.put(w.leaves[leaf], w.wins[leaf])
		}
		positions, values = positions[batch:], values[batch:]
	}
}

// known returns the value of a finished game or of a position in the tables.
func (w *worker) known(p senet.Position) (Value, bool) {
	if p.Over() {
		return Value{w.Rules.Score(p), true}, true
	}
	if w.Tables == nil {
		return Value{}, false
	}
	win, found, err := w.Tables.Lookup(p)
	if err != nil {
		w.err = err
		return Value{}, true
	}
	return Value{win, found}, found
}

func (w *worker) expand(p senet.Position, next *children) {
	if w.expanded%pollEvery == 0 && w.err == nil {
		yield.Now(w.ctx)
		w.err = w.ctx.Err()
	}
	if w.expanded++; w.expanded%reportEvery == 0 {
		w.report()
	}
	next.Expand(w.Rules, p)
}

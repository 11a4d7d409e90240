package search

import (
	"context"

	"github.com/senet/senet/senet"
)

// Follow is a narrow search on one thread, for play. At each throw it scores every
// move as it stands and goes on with the best alone, down every line that comes up
// at least once in effort games. So effort 1 looks one throw ahead, and the nodes grow
// in step with effort. The result's Depth is that of the longest line.
func (s *Searcher) Follow(ctx context.Context, positions []senet.Position, effort int) (Result, error) {
	if err := s.check(positions); err != nil {
		return Result{}, err
	}
	w := worker{Searcher: s, ctx: ctx}
	result := Result{Values: make([]Value, len(positions))}
	for i, p := range positions {
		value, known := w.known(p)
		if !known {
			var depth int
			value, depth = w.follow(p, float64(effort))
			result.Depth = max(result.Depth, depth)
		}
		result.Values[i] = value
	}
	w.counts.nodes += int64(len(positions))
	w.report()
	result.Nodes = w.counts.nodes
	result.observe()
	return result, w.err
}

func (w *worker) follow(p senet.Position, effort float64) (value Value, depth int) {
	var next children
	w.expand(p, &next)
	w.counts.nodes += int64(next.count)
	w.score(next.positions[:next.count], next.values[:])

	for _, throw := range next.throws {
		best := next.best(throw)
		if share := effort * throw.odds; share >= 1 && !next.values[best].Exact && w.err == nil {
			var below int
			next.values[best], below = w.follow(next.positions[best], share)
			depth = max(depth, below)
		}
		value.Win += float64(throw.odds * next.win(best))
	}
	value.Exact = next.exact()
	return value, depth + 1
}

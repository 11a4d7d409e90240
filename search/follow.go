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
	if err := s.check(ctx, positions); err != nil {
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
	w.counts.nodes += int64(next.Count)
	w.score(next.Children(), next.values[:])

	next.choose()
	for _, throw := range next.Throws() {
		best := throw.Best
		if share := effort * throw.Odds(); share >= 1 && !next.values[best].Exact && w.err == nil {
			followed, below := w.follow(next.Positions[best], share)
			next.values[best], next.Wins[best] = followed, followed.Win
			depth = max(depth, below)
		}
	}
	return next.mean(), depth + 1
}

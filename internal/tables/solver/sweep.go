package solver

import (
	"context"
	"slices"

	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
)

// pass says how to go over a block's rows once.
type pass struct {
	due       []bool // by row of the block: whether it changed by hot or more in its last pass
	first     int64  // the block's first row
	sweep     bool   // it takes every row, and not only those that are due
	hot       int
	tolerance int // see compiled.Worker.Solve
	fence     *index.Block
	credit    int // the lanes of each row that it counts as solved
}

// effect is what a pass did.
type effect struct {
	rows   int64 // how many it took
	due    int64 // how many are due afterwards
	change int   // the most in any row that an earlier row may have read before the pass
	mover  int64 // the cell that changed so, as its row × the lanes, plus its lane; the first of several
}

func (e *effect) add(other effect) {
	e.rows, e.due = e.rows+other.rows, e.due+other.due
	if other.change > e.change || other.change == e.change && other.mover < e.mover {
		e.change, e.mover = other.change, other.mover
	}
}

// passOver makes a pass on one thread, pausing often enough to report progress and to notice a stop.
func (w *work) passOver(ctx context.Context, worker *compiled.Worker, rows index.Block, p *pass) (did effect) {
	const stretch = 1 << 10
	for first := rows.First; first < rows.End && ctx.Err() == nil; first += stretch {
		if end := min(first+stretch, rows.End); p.takesAny(first, end) {
			yield.Now(ctx)
			did.add(w.solveRows(worker, first, end, p))
			w.count(&w.tally.Solved, (end-first)*int64(p.credit))
		}
	}
	return did
}

func (p *pass) takesAny(first, end int64) bool {
	return p.sweep || slices.Contains(p.due[first-p.first:end-p.first], true)
}

func (s *Settler) solveRows(w *compiled.Worker, first, end int64, p *pass) (did effect) {
	places, before := s.table.Places(s.table.Occupied(first)), make([]uint16, 0, 256)
	for row := first; row < end; row, places = row+1, index.NextPlaces(places) {
		due := &p.due[row-p.first]
		if !p.sweep && !*due {
			continue
		}
		cells, occupied := s.arena.Rows(s.table, row, row+1), s.table.Squares(places)
		readEarly := w.ReadEarly(occupied)
		if readEarly {
			before = append(before[:0], cells[:s.table.Lanes]...)
		}
		change := w.Solve(row, occupied, p.tolerance, p.fence)
		if *due = change >= p.hot; *due {
			did.due++
		}
		if did.rows++; readEarly && change > did.change {
			did.change, did.mover = change, row*int64(s.table.Lanes)+int64(mostChanged(before, cells))
		}
	}
	return did
}

func mostChanged(before, after []uint16) (lane int) {
	change := func(l int) uint16 { return max(before[l], after[l]) - min(before[l], after[l]) }
	for l := range before {
		if change(l) > change(lane) {
			lane = l
		}
	}
	return lane
}

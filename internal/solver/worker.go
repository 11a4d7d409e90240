package solver

import (
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// sweep says how to make one pass over some rows.
type sweep struct {
	// A first pass finds no values in its own rows yet. It starts from, and reads
	// the water's targets in, the rows that lie guessRows before them, or failing
	// that the row of halves.
	first     bool
	guessRows int64

	tolerance int // see simd.Row
	credit    int // the lanes of each row that it counts as solved
}

// worker solves rows of one table, on one thread.
type worker struct {
	*compiled
	row           *simd.Row
	table         *index.Table
	first, stride int // where the table's rows are in the arena
}

func newWorker(c *compiled, table *index.Table, a *arena) *worker {
	return &worker{c, simd.NewRow(c.program, a.cells), table, a.first[table], simd.Stride(table.Lanes)}
}

// solve makes a pass over the rows from first up to end. It returns the most that a
// row changed, among those that an earlier row may have read before this pass.
func (w *worker) solve(first, end int64, s sweep) (change int) {
	w.row.Tolerance, w.row.Rounds, w.row.FlickerCost = s.tolerance, maxRounds, flickerCost
	places := w.table.Places(w.table.Occupied(first))
	for row := first; row < end; row, places = row+1, index.NextPlaces(places) {
		occupied, at := w.table.Squares(places), w.first+int(row)*w.stride
		w.listMoves(occupied, at, s)
		w.row.Rounding = 7 + uint16(row&1)
		step := w.row.Solve(at, w.estimate(row, s))
		if w.backward != nil || occupied&(senet.Rebirth.Bit()|senet.Happiness.Bit()) == senet.Rebirth.Bit() {
			change = max(change, step)
		}
	}
	return change
}

// estimate returns where to find the latest values of a row that this pass has not
// reached.
func (w *worker) estimate(row int64, s sweep) int {
	switch {
	case !s.first:
		return w.first + int(row)*w.stride
	case s.guessRows == 0:
		return halves
	}
	return w.first + int(row-s.guessRows)*w.stride
}

// listMoves hands the kernel the moves of the row at a cell. It copies each outlook
// whole, whatever it holds, because a branch here is rarely predictable.
func (w *worker) listMoves(occupied senet.Bitboard, at int, s sweep) {
	r := w.row
	far, near := 0, 0
	rest := occupied
	for piece := len(w.forward) - 1; piece >= 0; piece, rest = piece-1, rest&(rest-1) {
		square := rest.Lowest() & 31
		o := &w.forward[piece][int(square)<<sight|int(occupied>>square>>1)%(1<<sight)]
		*(*[throws]simd.Far)(r.Far[far:]), *(*[throws]simd.Shuffle)(r.Near[near:]) = o.far, o.near
		r.AddSteps(int(o.tier), piece, &o.steps)
		far, near = far+int(o.farCount), near+int(o.nearCount)
		if o.exits != 0 {
			row := int(w.table.Row(occupied &^ square.Bit()))
			for _, e := range w.exits[o.exits] {
				r.Far[far] = simd.NewFar(e.shuffle, e.first+row*e.stride-at)
				far++
			}
		}
		if w.backward != nil {
			o = &w.backward[piece][int(square)<<sight|int(uint64(occupied)<<sight>>square%(1<<sight))]
			*(*[throws]simd.Far)(r.Far[far:]), *(*[throws]simd.Shuffle)(r.Near[near:]) = o.far, o.near
			r.AddSteps(int(o.tier), piece, &o.steps)
			far, near = far+int(o.farCount), near+int(o.nearCount)
		}
	}
	if w.water != nil && occupied.Has(senet.Happiness) {
		rest := occupied &^ senet.Happiness.Bit()
		landing := (senet.Span(1, senet.Rebirth) &^ rest).Highest()
		shuffle := w.water[(rest >> senet.Happiness).Count()][(rest >> landing).Count()]
		r.Far[far] = simd.NewFar(shuffle, w.estimate(w.table.Row(rest|landing.Bit()), s)-at)
		far++
	}
	r.FarCount, r.NearCount = far, near
}

package solver

import (
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// sweep says how to make one pass over some rows.
type sweep struct {
	tolerance int // see simd.Row
	credit    int // the lanes of each row that it counts as solved
}

// worker solves rows of one table, on one thread.
type worker struct {
	*compiled
	row           *simd.Row
	table         *index.Table
	first, stride int // where the table's rows are in the arena

	occupied senet.Bitboard // in the row whose moves are listed
	behind   [16]listed     // for each number of its pieces, from the rear
	exitsOf  [1 << 5]uint16 // by square: see outlook.exits
}

// listed is how far the list of a row's moves has got.
type listed struct {
	simd.Listed
	leaving senet.Bitboard // the pieces that have exits, which are listed last
}

func newWorker(c *compiled, table *index.Table, a *arena) *worker {
	return &worker{compiled: c, row: simd.NewRow(c.program, a.cells), table: table, first: a.first[table], stride: simd.Stride(table.Lanes)}
}

// solve makes a pass over the rows from first up to end. It returns the most that a
// row changed, among those that an earlier row may have read before this pass.
func (w *worker) solve(first, end int64, s sweep) (change int) {
	w.row.Tolerance, w.row.Rounds, w.row.FlickerCost = s.tolerance, maxRounds, flickerCost
	places := w.table.Places(w.table.Occupied(first))
	for row := first; row < end; row, places = row+1, index.NextPlaces(places) {
		occupied, at := w.table.Squares(places), w.first+int(row)*w.stride
		w.listPieces(occupied)
		w.listExits(at)
		w.listWater(row)
		w.row.Rounding = 7 + uint16(row&1)
		step := w.row.Solve(at)
		if w.backward != nil || occupied&(senet.Rebirth.Bit()|senet.Happiness.Bit()) == senet.Rebirth.Bit() {
			change = max(change, step)
		}
	}
	return change
}

// listPieces lists the moves that keep every piece on the board. One row differs from the
// last mostly at the front, so it keeps those of the rear pieces that cannot see a change.
func (w *worker) listPieces(occupied senet.Bitboard) {
	changed := occupied ^ w.occupied
	rest := occupied & -max(changed&-changed>>sight, 1)
	kept := (occupied ^ rest).Count()
	w.occupied = occupied
	for ; rest != 0; rest, kept = rest&(rest-1), kept+1 {
		piece, square := len(w.forward)-1-kept, rest.Lowest()&31
		l := &w.behind[(kept+1)&15]
		*l = w.behind[kept&15]
		o := &w.forward[piece][int(square)<<sight|int(occupied>>square>>1)%(1<<sight)]
		o.addTo(&w.row.Moves, &l.Listed, piece)
		w.exitsOf[square], l.leaving = o.exits, l.leaving|senet.Bitboard(min(o.exits, 1))<<square
		if w.backward != nil {
			o = &w.backward[piece][int(square)<<sight|int(uint64(occupied)<<sight>>square%(1<<sight))]
			o.addTo(&w.row.Moves, &l.Listed, piece)
		}
	}
	w.row.Listed = w.behind[kept&15].Listed
}

// addTo copies an outlook whole, whatever it holds, because a branch here is rarely predictable.
func (o *outlook) addTo(m *simd.Moves, l *simd.Listed, piece int) {
	copyThrows((*[throws]simd.Far)(m.Far[l.FarCount:]), &o.far)
	copyThrows((*[throws]simd.Shuffle)(m.Near[l.NearCount:]), &o.near)
	copyThrows(&m.Steps[o.tier&1][piece&15], &o.steps)
	l.FarCount += int(o.farCount)
	l.NearCount += int(o.nearCount)
	l.Stepping[o.tier&1] |= o.stepping
}

// copyThrows is several times as fast as assigning the array, which Go does by way of
// the stack, in overlapping pieces that the processor cannot forward from store to load.
func copyThrows[T any](to, from *[throws]T) {
	to[0], to[1], to[2], to[3], to[4] = from[0], from[1], from[2], from[3], from[4]
}

// listExits lists the moves to smaller tables, from the row at a cell.
func (w *worker) listExits(at int) {
	r := w.row
	for rest := w.behind[len(w.forward)&15].leaving; rest != 0; rest &= rest - 1 {
		square := rest.Lowest() & 31
		row := int(w.table.Row(w.occupied &^ square.Bit()))
		for _, e := range w.exits[w.exitsOf[square]] {
			r.Far[r.FarCount] = simd.NewFar(e.shuffle, e.first+row*e.stride-at)
			r.FarCount++
		}
	}
}

// listWater lists the fall from square 26, if the row has one.
func (w *worker) listWater(row int64) {
	if w.water == nil || !w.occupied.Has(senet.Happiness) {
		return
	}
	r, rest := w.row, w.occupied&^senet.Happiness.Bit()
	landing := (senet.Span(1, senet.Rebirth) &^ rest).Highest()
	shuffle := w.water[(rest >> senet.Happiness).Count()][(rest >> landing).Count()]
	r.Far[r.FarCount] = simd.NewFar(shuffle, int(w.table.Row(rest|landing.Bit())-row)*w.stride)
	r.FarCount++
}

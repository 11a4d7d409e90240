package solver

import (
	"math/bits"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// sweep says how to make one pass over some rows.
type sweep struct {
	tolerance int          // see rowkernel.Row
	credit    int          // the lanes of each row that it counts as solved
	fence     *index.Block // if not nil, moves that lead past this block are left out
	heat      *heat        // if not nil, it chooses the rows and is told how they changed
}

// effect is what a pass did.
type effect struct {
	change int // the most in any row that an earlier row may have read before the pass
	rows   int64
}

func (e *effect) add(other effect) { e.change, e.rows = max(e.change, other.change), e.rows+other.rows }

// worker solves rows of one table, on one thread. For each row it lists the moves, by looking
// up each piece's outlook, and has the kernel work out the values.
type worker struct {
	*compiled
	kernel        *rowkernel.Row
	table         *index.Table
	first, stride int            // where the table's rows are in the arena
	landing       senet.Bitboard // where the water leads on an empty board
	behindHome    senet.Bitboard

	// One row differs from the last mostly at the front, so the list is made from the rear
	// and only its end is made again.
	occupied   senet.Bitboard // in the row whose moves are listed
	listAfter  [16]listed     // how far the list had got after each number of pieces
	behind     [16]*retreat   // by piece
	specialsOf [64]uint16     // outlook.specials, by the bits of listed.withSpecials
}

// listed is how far the list of a row's moves has got.
type listed struct {
	rowkernel.Listed
	retreatSets
	sure         rowkernel.StepSet // see outlook
	withSpecials uint64            // a bit for each piece that has some: its square, plus 32 if they go backward
}

func newWorker(c *compiled, table *index.Table, a *Arena) *worker {
	landing, _ := c.rules.Landing(0)
	return &worker{
		compiled: c, kernel: rowkernel.NewRow(c.program, a.cells), table: table, first: a.first[table], stride: rowkernel.Stride(table.Lanes),
		landing: landing.Bit(), behindHome: c.rules.Home().Bit() - 1,
	}
}

// solve makes a pass over the rows from first up to end.
func (w *worker) solve(first, end int64, pass sweep) (did effect) {
	w.kernel.Tolerance, w.kernel.Rounds, w.kernel.FlickerCost = pass.tolerance, maxRounds, flickerCost
	places := w.table.Places(w.table.Occupied(first))
	for row := first; row < end; row, places = row+1, index.NextPlaces(places) {
		w.kernel.Rounding = 7 + uint16(row&1)
		if pass.heat != nil && !pass.heat.due(row, &w.kernel.Rounding) {
			continue
		}
		occupied, cell := w.table.Squares(places), w.first+int(row)*w.stride
		list := w.listMovesInSight(occupied)
		if w.retreats != nil {
			w.listRetreats(list, pass.fence)
		}
		w.listSpecials(list, cell, pass.fence)
		var change int
		if occupied&w.lingersOn != 0 && w.canStick(list.sure) {
			change = w.kernel.SolveFinely(cell)
		} else {
			change = w.kernel.Solve(cell)
		}
		if pass.heat != nil {
			pass.heat.note(row, change)
		}
		if did.rows++; w.readEarly(occupied) {
			did.change = max(did.change, change)
		}
	}
	return did
}

// readEarly reports whether a move can lead to a row from an earlier one. After a fall, the
// square that the water leads to is taken, and the one that the move began on is empty.
func (w *worker) readEarly(occupied senet.Bitboard) bool {
	return w.stepsBack || occupied&w.landing != 0 && w.fallsFrom&^occupied != 0
}

// listMovesInSight lists what the pieces' outlooks hold. It keeps the moves of the rear
// pieces that cannot see any square that differs from the last row.
func (w *worker) listMovesInSight(occupied senet.Bitboard) *listed {
	sight, inSight := w.sight&7, 1<<(w.sight&7)-1
	changed := occupied ^ w.occupied
	rearmostChange := changed & -changed
	toList := occupied & -max(rearmostChange>>sight, 1)
	done := (occupied ^ toList).Count()
	w.occupied = occupied
	for ; toList != 0; toList, done = toList&(toList-1), done+1 {
		piece, square := len(w.outlooks)-1-done, toList.Lowest()&31
		list := &w.listAfter[(done+1)&15]
		*list = w.listAfter[done&15]

		seen := int(occupied>>(w.sightBegins(square)&31)>>1) & inSight
		ahead := &w.outlooks[piece][int(square)<<sight|seen]
		ahead.addTo(&w.kernel.Moves, &list.Listed, piece)
		list.sure |= ahead.sure
		w.noteSpecials(ahead.specials, list, square)
		if w.retreats != nil {
			seen = int(uint64(occupied)<<sight>>square) & inSight
			behind := &w.retreats[piece][int(square)<<sight|seen]
			w.behind[piece&15] = behind
			copyThrows(&w.kernel.Steps[w.backTier][piece&15], &behind.steps)
			list.stepping, list.toFar, list.toNear = list.stepping|behind.stepping, list.toFar|behind.toFar, list.toNear|behind.toNear
			w.noteSpecials(behind.specials, list, square+32)
		}
	}
	w.kernel.Listed = w.listAfter[done&15].Listed
	return &w.listAfter[done&15]
}

// addTo copies an outlook whole, whatever it holds, because a branch here is rarely predictable.
func (o *outlook) addTo(moves *rowkernel.Moves, list *rowkernel.Listed, piece int) {
	copyThrows((*[throws]rowkernel.Far)(moves.Far[list.FarCount:]), &o.far)
	copyThrows((*[throws]rowkernel.Shuffle)(moves.Near[list.NearCount:]), &o.near)
	copyThrows(&moves.Steps[o.tier][piece&15], &o.steps)
	list.FarCount += int(o.farCount)
	list.NearCount += int(o.nearCount)
	list.Stepping[o.tier] |= o.stepping
}

// copyThrows is several times as fast as assigning the array, which Go does by way of
// the stack, in overlapping pieces that the processor cannot forward from store to load.
func copyThrows[T any](to, from *[throws]T) {
	to[0], to[1], to[2], to[3], to[4] = from[0], from[1], from[2], from[3], from[4]
}

func (w *worker) noteSpecials(specials uint16, list *listed, bit senet.Square) {
	w.specialsOf[bit&63] = specials
	list.withSpecials |= uint64(min(specials, 1)) << (bit & 63)
}

// listSpecials lists the specials of the row that starts at a cell. They come last, since
// they differ from one row to the next.
func (w *worker) listSpecials(list *listed, cell int, fence *index.Block) {
	for rest := list.withSpecials; rest != 0; rest &= rest - 1 {
		specials := w.specials[w.specialsOf[bits.TrailingZeros64(rest)&63]]
		for i := range specials {
			w.listSpecial(&specials[i], cell, fence)
		}
	}
}

func (w *worker) listSpecial(s *special, cell int, fence *index.Block) {
	after, number := w.occupied^s.changed, 0
	switch s.condition {
	case ifHome:
		number = (after & w.behindHome).Count()
	case ifLanding:
		landing, ok := w.rules.Landing(after)
		if !ok {
			return
		}
		after, number = after|landing.Bit(), (after >> landing).Count()
	case ifNoLanding:
		if _, ok := w.rules.Landing(after); ok {
			return
		}
	}
	kernel, row := w.kernel, int(w.table.Row(after))
	for _, l := range s.links[number] {
		if s.changed == 0 {
			kernel.Near[kernel.NearCount] = l.shuffle
			kernel.NearCount++
		} else if fence == nil || l.first != w.first || int64(row) < fence.End {
			kernel.Far[kernel.FarCount] = rowkernel.NewFar(l.shuffle, l.first+row*l.stride-cell)
			kernel.FarCount++
		}
	}
}

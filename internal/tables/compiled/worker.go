package compiled

import (
	"math/bits"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// A row gets so many rounds at most. See rowkernel.Row.
const maxRounds, flickerCost = 48, 12

// Worker solves rows on one thread. For each it lists the moves, by looking up each piece's
// outlook, and has the kernel work out the values.
type Worker struct {
	*Moves
	kernel        *rowkernel.Row
	first, stride int // where the table's rows are in the arena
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

// NewWorker returns one for the table that c was compiled for.
func (c *Moves) NewWorker() *Worker {
	kernel := rowkernel.NewRow(c.program, c.arena.Cells())
	kernel.Rounds, kernel.FlickerCost = maxRounds, flickerCost
	return &Worker{Moves: c, kernel: kernel, first: c.arena.First(c.table), stride: rowkernel.Stride(c.table.Lanes), behindHome: c.rules.Home().Bit() - 1}
}

// Solve works out a row from the others, and returns the most that a cell changed. It repeats the moves
// within the row until a round changes no cell by more than tolerance. If fence is not nil, moves that
// lead past that block are left out.
func (w *Worker) Solve(row int64, occupied senet.Bitboard, tolerance int, fence *index.Block) (change int) {
	w.kernel.Tolerance = tolerance
	w.kernel.RoundTies(uint16(row & 1))
	list, cell := w.listMovesInSight(occupied), w.first+int(row)*w.stride
	if w.retreats != nil {
		w.listRetreats(list, fence)
	}
	w.listSpecials(list, cell, fence)
	return w.kernel.Solve(cell)
}

// listMovesInSight lists what the pieces' outlooks hold. It keeps the moves of the rear
// pieces that cannot see any square that differs from the last row.
func (w *Worker) listMovesInSight(occupied senet.Bitboard) *listed {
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
	*(*[2]T)(to[0:]), *(*[2]T)(to[2:]), *(*[2]T)(to[4:]) = [2]T(from[0:]), [2]T(from[2:]), [2]T(from[4:])
}

func (w *Worker) noteSpecials(specials uint16, list *listed, bit senet.Square) {
	w.specialsOf[bit&63] = specials
	list.withSpecials |= uint64(min(specials, 1)) << (bit & 63)
}

// listSpecials lists the specials of the row that starts at a cell. They come last, since
// they differ from one row to the next.
func (w *Worker) listSpecials(list *listed, cell int, fence *index.Block) {
	for rest := list.withSpecials; rest != 0; rest &= rest - 1 {
		specials := w.specials[w.specialsOf[bits.TrailingZeros64(rest)&63]]
		for i := range specials {
			w.listSpecial(&specials[i], cell, fence)
		}
	}
}

func (w *Worker) listSpecial(s *special, cell int, fence *index.Block) {
	after, number := w.occupied^s.changed, 0
	switch s.condition {
	case ifHome:
		number = (after & w.behindHome).Count()
	case ifNoLanding:
		if _, ok := w.rules.Landing(after); ok {
			return
		}
	case always, ifLanding: // the landing comes next
	}
	if s.via != noneSent {
		landing, ok := s.via.landing(w.rules, after)
		if !ok {
			return
		}
		after, number = after|landing.Bit(), (after >> landing).Count()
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

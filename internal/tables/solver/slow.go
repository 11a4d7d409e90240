package solver

import (
	"context"
	"math/bits"
	"slices"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// This file finds the slow part of a block: the boards on which play can go round many times.
// There are two kinds. On one, hardly any throw moves a piece on. The other is a pen: one side is
// held up by the other's pieces, and goes to and fro behind them.

// held is the least odds that a side has no forward move, for it to count as that.
const held = 0.5

// board is a position with either side to throw. It has the places of the side that holds above
// those of the side that is held, so sorting brings a pen together, after those that it leads to.
type board uint64

func boardOf(table *index.Table, side, holder senet.Bitboard) board {
	return board(table.Places(holder))<<32 | board(table.Places(side))
}

// position returns the board with the side that is held to throw.
func (b board) position(table *index.Table) senet.Position {
	return senet.Position{Mine: table.Squares(uint32(b)), Theirs: table.Squares(uint32(b >> 32))}
}

// pensOf splits some boards wherever the holder changes.
func pensOf(boards []board) (pens [][]board) {
	for first, end := 0, 1; end <= len(boards); end++ {
		if end == len(boards) || boards[end]>>32 != boards[first]>>32 {
			pens, first = append(pens, boards[first:end:end]), end
		}
	}
	return pens
}

// stuckBoards returns those of some rows, in the order in which to lift them.
func (s *stalls) stuckBoards(ctx context.Context, first, end int64, threads int) []board {
	const stretch = 1 << 13
	found := make([][]board, (end-first+stretch-1)/stretch)
	parallel.Each(threads, len(found), func(_, i int) {
		if yield.Now(ctx); ctx.Err() == nil {
			from := first + int64(i)*stretch
			found[i] = s.stuckIn(from, min(from+stretch, end))
		}
	})
	stuck := slices.Concat(found...)
	slices.Sort(stuck)
	// A holder keeps its barrier while its other pieces go round by the water, so those pens are lifted together.
	pens := pensOf(stuck)
	slices.SortStableFunc(pens, func(a, b []board) int { return int(s.barrierOf(b[0])) - int(s.barrierOf(a[0])) })
	return slices.Concat(pens...)
}

// barrierOf returns the foremost square on which the side that is held is barred, or 0.
func (s *stalls) barrierOf(b board) senet.Square {
	p := b.position(s.table)
	return (s.barriers(p.Theirs, p.Mine) | 1).Highest()
}

// stuckIn returns the boards of some rows on which play most likely stays, and those on which a side
// with a barred piece is held.
func (s *stalls) stuckIn(first, end int64) (stuck []board) {
	pieces, all := s.table.Pieces(), uint16(1)<<s.table.Pieces()-1
	for _, occupied := range s.table.Range(first, end) {
		var kinds uint64 // with all the other pieces taken for enemies
		var sure [16]throwSet
		for rest, piece := occupied, pieces-1; rest != 0; rest, piece = rest&(rest-1), piece-1 {
			w := s.waysOf(rest.Lowest(), occupied)
			kinds, sure[piece&15] = kinds<<1|w.kind, w.sure
		}
		free, holding, barred, lively := uint16(kinds/free), uint16(kinds/holding), uint16(kinds/barred), uint16(kinds/lively)
		if holding == 0 && (barred == 0 && lively != 0 || pieces-bits.OnesCount16(free) < s.table.Small) {
			continue
		}
		// stalls returns the odds that a side is not sure to go forward, and the share of those in which it throws again.
		stalls := func(side uint16) (odds, again float64) {
			if side&holding != 0 {
				return 1, 0
			}
			throws := s.all
			for ; side != 0; side &= side - 1 {
				throws &^= sure[bits.TrailingZeros16(side)&15]
			}
			return s.odds[throws], s.odds[throws&s.again]
		}
		for lane, side := range s.colourings {
			if side&free != 0 && side&holding == 0 {
				continue
			}
			odds, again := stalls(side)
			if odds < held {
				continue
			}
			others, _ := stalls(all &^ side)
			stays := again+float64((odds-again)*others) >= 1-s.often
			if !stays && (side&barred == 0 || side&holding != 0) {
				continue
			}
			if p := s.table.Position(occupied, lane); stays || s.barriers(p.Theirs, p.Mine) != 0 && s.stallOdds(p) >= held {
				stuck = append(stuck, boardOf(s.table, p.Mine, p.Theirs))
			}
		}
	}
	return stuck
}

// fillPen adds to some boards with one holder those that the other side can reach from them, while the
// holder stands still, by going backward or up to a barrier. It takes the nearest first.
func (s *stalls) fillPen(stuck []board) []board {
	if !s.rules.Backward() {
		return stuck
	}
	first := stuck[0].position(s.table)
	holder, most := first.Theirs, s.mostInPen
	if s.stallOdds(first.Passed()) >= 1-2*s.seldom { // the pen may last for hundreds of throws
		most = max(most, mostLifted)
	}
	barriers := s.barriers(holder, s.rules.Squares()&^holder)
	pen, known := slices.Clone(stuck), make(map[board]bool, len(stuck))
	for _, b := range stuck {
		known[b] = true
	}
	var buffer [senet.MaxMoves]senet.Move
	for next := 0; next < len(pen) && len(pen) < most; next++ {
		p := pen[next].position(s.table)
		for _, chance := range s.rules.Chances() {
			for _, m := range s.rules.AppendMoves(buffer[:0], p, chance.Throw) {
				forward := m.To > m.From
				if m.Hit || m.From == senet.Water || !(s.rules.Squares() &^ senet.Water.Bit()).Has(m.To) || forward && (barriers>>m.To == 0 || barriers&senet.Span(m.From, m.To-1) != 0) {
					continue
				}
				if after := boardOf(s.table, p.Mine^m.From.Bit()^m.To.Bit(), holder); !known[after] {
					pen, known[after] = append(pen, after), true
				}
			}
		}
	}
	slices.Sort(pen)
	return pen
}

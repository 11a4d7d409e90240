package solver

import (
	"context"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// neighbours returns the rear pieces of the three solved blocks, A, B and C, from which
// a block is first guessed, as A + B − C. It returns nil for a block with no rear pieces.
//
// Stepping one rear piece forward changes a value by much the same amount whether or
// not another has stepped, or it has itself stepped once already.
func neighbours(b index.Block) []senet.Bitboard {
	if b.Rear == 0 {
		return nil
	}
	front := b.Rear.Highest()
	stepped := func(rear senet.Bitboard, from senet.Square) senet.Bitboard { return rear + from.Bit() }
	a := stepped(b.Rear, front)
	if others := b.Rear &^ front.Bit() &^ (b.Rear >> 1); others != 0 {
		return []senet.Bitboard{a, stepped(b.Rear, others.Lowest()), stepped(a, others.Lowest())}
	}
	if front+2 < b.From {
		return []senet.Bitboard{a, a, stepped(a, front+1)}
	}
	return []senet.Bitboard{a, a, a}
}

// guess gives some rows of a block the values that its first sweep starts from.
func (s *Settler) guess(b index.Block, first, end int64) {
	cells, rears := s.arena.Rows(s.table, first, end), neighbours(b)
	if rears == nil || !s.guessed {
		fill(cells, half)
		return
	}
	var from [3][]uint16
	for i, rear := range rears {
		shift := s.table.Rank(rear, b.Free) - b.First
		from[i] = s.arena.Rows(s.table, first+shift, end+shift)
	}
	rowkernel.Extrapolate(cells, from[0], from[1], from[2])
}

// guessShared is guess for a whole block, on every thread.
func (s *Settler) guessShared(ctx context.Context, b index.Block) {
	c := s.threads()
	c.run(ctx, len(c), nil, func(_ *worker, share int) {
		cut := func(share int) int64 { return b.First + rowsOf(b)*int64(share)/int64(len(c)) }
		if cut(share) < cut(share+1) {
			s.guess(b, cut(share), cut(share+1))
		}
	})
}

func fill(cells []uint16, value uint16) {
	cells[0] = value
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

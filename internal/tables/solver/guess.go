package solver

import (
	"context"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// neighbours returns the rear pieces of the three solved blocks, A, B and C, from which
// a block is first guessed, as A + B − C. It returns nil for a block with no rear pieces,
// and under rules that need no guess.
//
// Stepping one rear piece forward changes a value by much the same amount whether or
// not another has stepped, or it has itself stepped once already.
func neighbours(rules senet.Rules, b index.Block) []senet.Bitboard {
	if b.Rear == 0 || compiled.OneWay(rules) {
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

// guess gives a block the values that its first sweep starts from.
func (b *block) guess(ctx context.Context) {
	c, rears := b.crew(), neighbours(b.rules, b.Block)
	c.run(ctx, len(c), nil, func(_ crew, share int) {
		cut := func(share int) int64 { return b.First + rowsOf(b.Block)*int64(share)/int64(len(c)) }
		rows := func(shift int64) []uint16 { return b.arena.Rows(b.table, cut(share)+shift, cut(share+1)+shift) }
		from := func(i int) []uint16 { return rows(b.table.Rank(rears[i], b.Free) - b.First) }
		switch cells := rows(0); {
		case len(cells) == 0:
		case rears == nil:
			fill(cells, arena.Half)
		default:
			rowkernel.Extrapolate(cells, from(0), from(1), from(2))
		}
	})
}

func fill(cells []uint16, value uint16) {
	cells[0] = value
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

package solver

import (
	"context"
	"slices"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/senet"
)

// A cell cannot follow a loop: where play goes round 100 times, a value that is 50 units out changes by
// less than half a unit, and so not at all. A lift takes the slow part out of the table, settles it in double
// precision against the other cells as they stand, and puts it back.

// mostLifted is about how many boards are lifted at a time, and pensAtOnce how many pens are filled. They bound the memory.
const mostLifted, pensAtOnce = 1 << 14, 256

// lifter lifts the slow part of a table.
type lifter struct {
	*stalls
	values  lookahead.Values
	threads int
	// fresh starts the slow part from one half, so that a game which never ends comes out as a draw.
	fresh bool
}

// lift settles some stuck boards with the rest of their pens, and gives the positions to put with their
// values. It returns how many boards those are.
func (l lifter) lift(ctx context.Context, stuck []board, put func(p senet.Position, win float64) error) (count int64, err error) {
	var boards []board
	for pens := pensOf(stuck); len(pens) > 0 && err == nil; {
		some := pens[:min(pensAtOnce, len(pens))]
		pens = pens[len(some):]
		parallel.Each(l.threads, len(some), func(_, i int) { some[i] = l.fillPen(some[i]) })
		for i, pen := range some {
			boards, some[i] = append(boards, pen...), nil
			if last := len(pens) == 0 && i == len(some)-1; err == nil && (last || len(boards) >= mostLifted) {
				count, err, boards = count+int64(len(boards)), l.settle(ctx, boards, put), boards[:0]
			}
		}
	}
	return count, err
}

func (l lifter) settle(ctx context.Context, boards []board, put func(p senet.Position, win float64) error) error {
	set, err := l.setOf(boards)
	if err == nil {
		_, err = set.Settle(ctx, plain.Options{Within: plainError, Threads: l.threads})
	}
	for i := 0; i < len(set.Wins) && err == nil; i++ {
		err = put(set.Positions[i], set.Wins[i])
	}
	return err
}

// setOf returns the positions of some boards, with either side to throw.
func (l lifter) setOf(boards []board) (set plain.Set, err error) {
	set = plain.Set{Rules: l.rules, Positions: make([]senet.Position, 0, 2*len(boards))}
	numbers := make(map[uint64]int32, len(boards)) // by key, of the position that keyOf calls 0
	for _, b := range boards {
		p := b.position(l.table)
		key, which := keyOf(p.Mine, p.Theirs)
		if _, listed := numbers[key]; !listed { // as it is if each side holds the other
			numbers[key] = int32(len(set.Positions) + which)
			set.Positions = append(set.Positions, p, p.Passed())
		}
	}
	set.Find = func(p senet.Position) (int, float64, error) {
		key, which := keyOf(p.Mine, p.Theirs)
		if number, ok := numbers[key]; ok {
			return int(number) ^ which, 0, nil
		}
		win, err := l.values(p)
		return -1, win, err
	}
	set.Wins = slices.Repeat([]float64{0.5}, len(set.Positions))
	for i := 0; i < len(set.Wins) && !l.fresh && err == nil; i++ {
		set.Wins[i], err = l.values(set.Positions[i])
	}
	return set, err
}

// keyOf returns what a position shares with its Passed one, and which of the two it is.
func keyOf(mine, theirs senet.Bitboard) (key uint64, which int) {
	if mine < theirs {
		which = 1
	}
	return uint64(max(mine, theirs))<<32 | uint64(min(mine, theirs)), which
}

// lift lifts the block's slow part.
func (b *block) lift(ctx context.Context, stuck []board) error {
	count, err := lifter{b.stalls, b.value, len(b.crew()), b.Lifts == 0}.lift(ctx, stuck, func(p senet.Position, win float64) error {
		*b.arena.Cell(b.table, p) = index.Cell(win)
		return nil
	})
	b.lifted(count)
	return err
}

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

// These bound the memory: about how many boards are lifted at a time, how many pens are filled at a time, and how
// many boards are kept from one lift to the next.
const mostLifted, pensAtOnce, mostKept = 1 << 14, 256, 1 << 20

// lifter lifts the slow part of a table.
type lifter struct {
	*stalls
	values  lookahead.Values
	threads int
	stuck   []board

	// fresh starts the slow part from one half, so that a game which never ends comes out as a draw.
	fresh bool
	kept  [][]board // what lots gave last time, if that was little enough
}

// lift settles the slow part, and gives its positions to put with their values. It returns how many boards it has.
func (l *lifter) lift(ctx context.Context, put func(p senet.Position, win float64) error) (count int64, err error) {
	lots := slices.Values(l.kept)
	if l.kept == nil {
		lots = l.lots
	}
	var kept [][]board
	for boards := range lots {
		if err := l.settle(ctx, boards, put); err != nil {
			return 0, err
		}
		if count, kept = count+int64(len(boards)), append(kept, boards); count > mostKept {
			kept = nil
		}
	}
	l.kept = kept
	return count, nil
}

// lots yields the stuck boards with the rest of their pens, in lots that cut no pen.
func (l *lifter) lots(yield func([]board) bool) {
	var boards []board
	for pens := range slices.Chunk(pensOf(l.stuck), pensAtOnce) {
		parallel.Each(l.threads, len(pens), func(_, i int) { pens[i] = l.fillPen(pens[i]) })
		for _, pen := range pens {
			if boards = append(boards, pen...); len(boards) >= mostLifted {
				if !yield(boards) {
					return
				}
				boards = nil
			}
		}
		clear(pens)
	}
	if boards != nil {
		yield(boards)
	}
}

func (l *lifter) settle(ctx context.Context, boards []board, put func(p senet.Position, win float64) error) error {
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
func (l *lifter) setOf(boards []board) (set plain.Set, err error) {
	set = plain.Set{Rules: l.rules, Positions: make([]senet.Position, 0, 2*len(boards))}
	numbers := make(map[uint64]int32, len(boards)) // by key, of the position that keyOf calls 0
	var maybe sieve
	for _, b := range boards {
		p := b.position(l.table)
		key, which := keyOf(p.Mine, p.Theirs)
		if _, listed := numbers[key]; !listed { // as it is if each side holds the other
			maybe.add(key)
			numbers[key] = int32(len(set.Positions) + which)
			set.Positions = append(set.Positions, p, p.Passed())
		}
	}
	set.Find = func(p senet.Position) (int, float64, error) {
		if key, which := keyOf(p.Mine, p.Theirs); maybe.has(key) {
			if number, ok := numbers[key]; ok {
				return int(number) ^ which, 0, nil
			}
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

// sieve turns away most of the keys that have not been added, several times as fast as a map does.
type sieve [1 << 12]uint64

func (s *sieve) add(key uint64)      { s[scatter(key)/64] |= 1 << (scatter(key) % 64) }
func (s *sieve) has(key uint64) bool { return s[scatter(key)/64]>>(scatter(key)%64)&1 != 0 }
func scatter(key uint64) uint64      { return key * 0x9E3779B97F4A7C15 >> (64 - 18) }

// lift lifts the block's slow part.
func (b *block) lift(ctx context.Context, l *lifter) error {
	l.threads, l.fresh = len(b.crew()), b.Lifts == 0
	count, err := l.lift(ctx, func(p senet.Position, win float64) error {
		*b.arena.Cell(b.table, p) = index.Cell(win)
		return nil
	})
	b.lifted(count)
	return err
}

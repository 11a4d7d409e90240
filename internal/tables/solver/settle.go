package solver

import (
	"context"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
)

// This file has the order of the work on one block. Changing any of its constants changes Version.

const (
	// A row stays due if a pass changes it by the last one's greatest change over changeShare, and by leastHot.
	// Its tolerance is that share too.
	changeShare, leastHot = 256, 2
	// The first sweep's tolerance depends on whether it starts from halves, or from the block's neighbours.
	roughTolerance, guessedTolerance = 4, 1
	// A lift waits until the sweeps since the last have taken twice as long as it will: so many rows for each board.
	liftCost = 12
	// A leap needs a copy of the block, which may have so many cells.
	mostLeapt = 1 << 24
	// A sketch makes at most so many passes over a block that starts from halves. What that one is
	// left out by is handed on to all the others, which get one pass each.
	roughPasses = 100
)

// block is a block that is being settled.
type block struct {
	*work
	index.Block
	Progress
	due      []bool      // see pass
	before   []uint16    // its cells before a sweep that may be followed by a leap
	crew     func() crew // the threads that it has at present
	passOver func(*pass) effect
}

func (b *block) cells() int64 { return rowsOf(b.Block) * int64(b.table.Lanes) }

// settle sweeps a block until it is quiet, and returns its stuck boards. Unless between is nil, it is called before each sweep.
func (b *block) settle(ctx context.Context, between func() error) (stuck []board, err error) {
	if compiled.OneWay(b.rules) {
		b.sweep()
		return nil, ctx.Err()
	}
	stuck = b.stalls.stuckBoards(ctx, b.First, b.End, len(b.crew()))
	slow := &lifter{stalls: b.stalls, values: b.value, stuck: stuck}
	for done := false; !done && ctx.Err() == nil; {
		if b.tooSlow() {
			return stuck, b.settlePlainly(ctx)
		} else if b.Sweeps >= mostSweeps {
			return nil, ErrUnsettled
		}
		if between != nil {
			err = between()
		}
		if err == nil && b.stale() && (b.nearlyQuiet() || b.Rows-b.LiftedAt >= liftCost*max(b.Lifted, int64(len(stuck)))) {
			err = b.lift(ctx, slow)
		}
		if err != nil {
			return nil, err
		}
		exact, did := b.sweepAndLeap()
		done = exact && b.quiet() && (len(stuck) == 0 || !b.stale())
		b.chase(ctx, did)
	}
	return stuck, ctx.Err()
}

// after returns the pass that follows one with some greatest change.
func after(change int) pass {
	return pass{hot: max(change/changeShare, leastHot), tolerance: min(change/changeShare, roughTolerance)}
}

// sweep passes over every row, and reports whether it left each one exactly settled in itself.
func (b *block) sweep() (exact bool, did effect) {
	p := after(int(b.Change))
	switch guessed := b.Rear != 0; {
	case b.Sweeps == 0 && !guessed:
		p.tolerance = roughTolerance
	case b.Sweeps == 0:
		p.tolerance = guessedTolerance
	case b.Sweeps == 1 && guessed: // this one may well be quiet, and then it can be the last
		p.tolerance = 0
	}
	if p.sweep = true; b.Care == 0 {
		p.credit = b.credit(int(b.Sweeps)+1) - b.credit(int(b.Sweeps))
	}
	did = b.pass(p)
	b.swept(did, rowsOf(b.Block))
	b.tally.Sweeps.Add(1)
	return p.tolerance == 0, did
}

// sweepAndLeap makes a sweep. While the block creeps, every second one is taken twice as far as it went.
func (b *block) sweepAndLeap() (exact bool, did effect) {
	cells := b.arena.Rows(b.table, b.First, b.End)
	if b.Creeps%2 == 0 || len(cells) > mostLeapt {
		return b.sweep()
	}
	b.before = append(b.before[:0], cells...)
	if exact, did = b.sweep(); b.Creeps > 0 {
		rowkernel.Extrapolate(cells, cells, cells, b.before)
	}
	return exact, did
}

// chase passes over the rows that are still changing, if they are fewer than half, for about as long as a sweep takes.
func (b *block) chase(ctx context.Context, did effect) {
	rows := rowsOf(b.Block)
	for left := rows; left > 0 && did.due > 0 && 2*did.due < rows && ctx.Err() == nil; left -= did.rows + rows/32 + 1 {
		did = b.pass(after(did.change))
	}
}

func (b *block) pass(p pass) effect {
	p.due, p.first = b.due, b.First
	did := b.passOver(&p)
	b.passed(did)
	return did
}

// sketch settles a block roughly, as if no move led out of it to a later one. That is near enough to
// the truth to save most of the sweeps of the whole table.
func (b *block) sketch() error {
	p := pass{sweep: true, hot: roughTolerance + 1, tolerance: roughTolerance, fence: &b.Block}
	for passes := 1; b.pass(p).change >= p.hot && b.Rear == 0 && passes < roughPasses; passes++ {
		p.sweep = false
	}
	return nil
}

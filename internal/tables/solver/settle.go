package solver

import (
	"context"
	"fmt"
	"time"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
)

// This file has the order of the work on one block. Changing any of its constants changes Version.

var (
	// A row stays due if a pass changes it by the last one's greatest change over hotShare, and by leastHot.
	// Its tolerance is that change over toleranceShare.
	hotShare, toleranceShare = int(knob("HOTSHARE", 256)), int(knob("TOLSHARE", 256))
	// The first sweep's tolerance depends on whether it starts from halves, or from the block's neighbours.
	roughTolerance, guessedTolerance = int(knob("RTOL", 4)), int(knob("GTOL", 1))
	// To lift a board takes as long as to solve so many rows, twice over.
	liftCost = int64(knob("LIFTCOST", 12))
)

const leastHot = 2

// block is a block that is being settled.
type block struct {
	*work
	index.Block
	Progress
	due      []bool      // see pass
	crew     func() crew // the threads that it has at present
	passOver func(*pass) effect
}

// settle sweeps a block until it is quiet, and returns its slow part. Unless between is nil, it is called before each sweep.
func (b *block) settle(ctx context.Context, between func() error) (slow []board, err error) {
	if compiled.OneWay(b.rules) {
		b.sweep()
		return nil, ctx.Err()
	}
	t0 := time.Now()
	slow = b.stalls.slowPart(ctx, b.First, b.End, len(b.crew()))
	Stats.FindNs.Add(int64(time.Since(t0)))
	cells, before := b.arena.Rows(b.table, b.First, b.End), []uint16{}
	for b.Sweeps < mostSweeps {
		if between != nil {
			if err := between(); err != nil {
				return nil, err
			}
		}
		if b.stale() && (b.nearlyQuiet() || b.Rows-b.LiftedAt >= liftCost*max(b.Lifted, int64(len(slow)))) {
			t0 := time.Now()
			if err := b.lift(ctx, slow); err != nil {
				return nil, err
			}
			Stats.LiftNs.Add(int64(time.Since(t0)))
			if trace > 0 {
				fmt.Println("   lift", float64(2*len(slow))/float64(rowsOf(b.Block)), float64(2*b.Lifted)/float64(rowsOf(b.Block)))
			}
		}
		if before = before[:0]; b.Drifting && len(cells) <= mostLeapt {
			before = append(before, cells...)
		}
		exact, did := b.sweep()
		if len(before) > 0 && 2*did.due > rowsOf(b.Block) {
			rowkernel.Extrapolate(cells, cells, cells, before)
		}
		done := exact && b.quiet(rowsOf(b.Block)) && (len(slow) == 0 || !b.stale())
		if !done || finalChase > 0 {
			b.chase(ctx, did)
		}
		if ctx.Err() != nil || done {
			return slow, ctx.Err()
		}
	}
	return nil, ErrUnsettled
}

// after returns the pass that follows one with some greatest change.
func after(change int) pass {
	return pass{hot: max(change/hotShare, leastHot), tolerance: min(change/toleranceShare, roughTolerance)}
}

// sweep passes over every row, and reports whether it left each one exactly settled in itself.
func (b *block) sweep() (exact bool, did effect) {
	p := after(int(b.Change))
	if b.Sweeps == 0 && b.Rear == 0 {
		p.tolerance = roughTolerance
	} else if b.Sweeps == 0 {
		p.tolerance = guessedTolerance
	}
	p.sweep, p.credit = true, b.credit(int(b.Sweeps)+1)-b.credit(int(b.Sweeps))
	if b.Care > 0 {
		p.credit = 0
	}
	did = b.pass(p)
	b.swept(did, rowsOf(b.Block))
	b.tally.Sweeps.Add(1)
	return p.tolerance <= qtol, did
}

var qtol, chaseShare, chaseWork = int(knob("QTOL", 0)), knob("CHASESHARE", 0.5), knob("CHASE", 1)

// chase passes over the rows that are still changing, if they are fewer than half, for about as long as a sweep takes.
func (b *block) chase(ctx context.Context, did effect) {
	rows := rowsOf(b.Block)
	for left := int64(chaseWork * float64(rows)); left > 0 && did.due > 0 && float64(did.due) < chaseShare*float64(rows) && ctx.Err() == nil; left -= did.rows + rows/32 + 1 {
		did = b.pass(after(did.change))
	}
}

func (b *block) pass(p pass) effect {
	p.due, p.first = b.due, b.First
	did := b.passOver(&p)
	if trace > 0 && (trace > 1 || rowsOf(b.Block) == b.table.Rows) {
		fmt.Printf("   %v rows %.3f due %.3f change %d %s\n", p.sweep, float64(did.rows)/float64(rowsOf(b.Block)), float64(did.due)/float64(rowsOf(b.Block)), did.change, b.rules.Format(b.table.Position(b.table.Occupied(did.mover/int64(b.table.Lanes)), int(did.mover)%b.table.Lanes)))
	}
	Stats.Rows.Add(did.rows)
	if p.fence != nil {
		Stats.SketchRows.Add(did.rows)
	}
	b.passed(did)
	return did
}

// A sketch makes at most so many passes over a block that starts from its neighbours, or from halves.
// What that one is left out by is handed on to all the others.
var guessedPasses, roughPasses, sketchHot, sketchTol = int(knob("SP", 1)), int(knob("RP", 100)), int(knob("SHOT", 5)), int(knob("STOL", 4))

// sketch settles a block roughly, as if no move led out of it to a later one. That is near enough to
// the truth to save most of the sweeps of the whole table.
func (b *block) sketch() error {
	passes := guessedPasses
	if b.Rear == 0 {
		passes = roughPasses
	}
	p := pass{sweep: true, hot: sketchHot, tolerance: sketchTol, fence: &b.Block}
	for ; passes > 0 && b.pass(p).change >= p.hot; passes-- {
		p.sweep = false
	}
	return nil
}

var finalChase = knob("FINAL", 1)

const mostLeapt = 1 << 24

package solver

import (
	"context"
	"fmt"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/senet"
)

// These decide when values hold still, in units of a cell. Changing one changes the
// low bits, and so Version.
const (
	// A sweep is quiet, and its block settled, if it has no tolerance and changes no row
	// that an earlier row read by more than this. Backward moves make the approach slower, so
	// that a small change leaves more to come.
	settledChange         = 4
	settledBackwardChange = 2
	// A block that takes more than slowSweeps to get there is still creeping, as when six
	// pieces can pen in one for as long as they like, and gets extraSweeps more.
	slowSweeps  = 24
	extraSweeps = 12
	// A row's tolerance is the last sweep's change over toleranceShare. What a row
	// leaves unsettled adds up along a game, so looser ones cost more sweeps than they save.
	toleranceShare = 1024
	// In the first sweep it depends on whether that starts from halves or from the block's neighbours.
	roughTolerance, guessedTolerance = 4, 1
	// See simd.Row.
	maxRounds   = 48
	flickerCost = 12
)

// maxSweeps is far more than any rule set has been seen to need.
const maxSweeps = 1000

// tableSolver settles the blocks of one table.
type tableSolver struct {
	rules senet.Rules
	table *index.Table
	arena *arena
	crew  crew
	tally *tally
}

func newTableSolver(rules senet.Rules, table *index.Table, a *arena, threads int, t *tally) *tableSolver {
	s := &tableSolver{rules, table, a, make(crew, threads), t}
	c := compile(rules, table, a)
	for i := range s.crew {
		s.crew[i] = newWorker(c, table, a)
	}
	return s
}

// solveTable settles the whole table, with no checkpoints.
func (s *tableSolver) solveTable(ctx context.Context) error {
	if s.rules.Backward() {
		_, err := s.solveWhole(ctx, nil)
		return err
	}
	for _, part := range s.table.Parts() {
		if _, err := s.solvePart(ctx, part); err != nil {
			return err
		}
	}
	return nil
}

// solveWhole settles a table as one block, as backward moves require. It resumes from
// and keeps up a checkpoint, unless that is nil.
func (s *tableSolver) solveWhole(ctx context.Context, saved *checkpoint) (sweeps int, err error) {
	b, cells := s.table.Block(0, 1), s.arena.rows(s.table, 0, s.table.Rows)
	var at progress
	var swept func(progress) error
	resumed := false
	if saved != nil {
		at, resumed = saved.load(cells)
		swept = func(at progress) error { return saved.saveIfDue(cells, at) }
	}
	if !resumed {
		s.guessShared(ctx, b)
	}
	return s.settle(ctx, b, s.shared(ctx, b), at, swept)
}

// progress is how far a block has got.
type progress struct {
	Sweeps int32
	Change int32 // in the last sweep
	Quiet  int32 // the sweeps that changed next to nothing
}

// settle sweeps a block, by pass, until its values hold still, and returns how many
// sweeps that took. If swept is not nil it is told after each but the last.
func (s *tableSolver) settle(ctx context.Context, b index.Block, pass func(sweep) int, at progress, swept func(progress) error) (int, error) {
	lanesLeft := s.table.Lanes // of each row, not yet counted as solved
	for range at.Sweeps {      // before a resume
		s.tally.others.Add(rowsOf(b) * int64(s.credit(lanesLeft)))
		lanesLeft -= s.credit(lanesLeft)
	}
	for at.Sweeps < maxSweeps {
		sw := s.nextSweep(b, at)
		sw.credit = s.credit(lanesLeft)
		at.Sweeps, at.Change = at.Sweeps+1, int32(pass(sw))
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		s.tally.sweeps.Add(1)
		lanesLeft -= sw.credit
		if s.quiet(sw, at.Change) {
			at.Quiet++
		}
		if at.Quiet > extraSweeps || at.Quiet > 0 && at.Sweeps <= slowSweeps {
			s.tally.solved.Add(rowsOf(b) * int64(lanesLeft))
			return int(at.Sweeps), nil
		}
		if swept != nil {
			if err := swept(at); err != nil {
				return 0, err
			}
		}
	}
	return 0, fmt.Errorf("table %s does not settle in %d sweeps under %s", s.table, maxSweeps, s.rules)
}

func (s *tableSolver) quiet(sw sweep, change int32) bool {
	switch {
	case s.rules.Game() == senet.Bell: // no row leads to a later one
		return true
	case s.rules.Backward():
		return sw.tolerance == 0 && change <= settledBackwardChange
	}
	return sw.tolerance == 0 && change <= settledChange
}

// credit returns how many of a row's lanes that are left one sweep reports as solved.
// It serves only to show progress within a block.
func (s *tableSolver) credit(lanesLeft int) int {
	switch {
	case s.rules.Game() == senet.Bell:
		return lanesLeft
	case s.rules.Backward(): // evenly over the 30 or so sweeps of a large table, then ever less
		return min(s.table.Lanes/30, lanesLeft/4)
	}
	return lanesLeft / 3
}

func (s *tableSolver) nextSweep(b index.Block, at progress) sweep {
	if at.Sweeps > 0 {
		return sweep{tolerance: int(at.Change) / toleranceShare}
	}
	if b.Rear == 0 {
		return sweep{tolerance: roughTolerance}
	}
	return sweep{tolerance: guessedTolerance}
}

// sweepRows makes a pass on one thread, pausing often enough to report progress and to notice a stop.
func (s *tableSolver) sweepRows(ctx context.Context, w *worker, rows index.Block, sw sweep) (change int) {
	const stretch = 1 << 13
	for first := rows.First; first < rows.End && ctx.Err() == nil; first += stretch {
		end := min(first+stretch, rows.End)
		change = max(change, w.solve(first, end, sw))
		s.tally.solved.Add((end - first) * int64(sw.credit))
	}
	return change
}

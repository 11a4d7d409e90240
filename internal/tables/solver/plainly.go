package solver

import (
	"context"
	"fmt"

	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/senet"
)

// mostPlainPieces is the most in a table that package plain has the memory and the time for.
const mostPlainPieces = 6

// plainError is what package plain may leave.
const plainError = unit

// Plainly reports whether package plain solves a table, and not the kernels. It takes any rules, and is as
// fast for the smallest tables of those that are solved whole. Under other lots than sticks, or with lucky
// squares, a side can keep the turn for longer, and the smallest tables are where that adds up most rounding.
func Plainly(rules senet.Rules, table *index.Table) (bool, error) {
	switch err := compiled.Check(rules); {
	case err == nil:
		return table.Pieces() <= plain.QuickPieces && (!ByParts(rules) || rules.Lots() != senet.Sticks || rules.Lucky() != 0), nil
	case table.Pieces() > mostPlainPieces:
		return false, fmt.Errorf("these rules can be solved only up to %d pieces: %w", mostPlainPieces, err)
	}
	return true, nil
}

// solvePlainly gives the whole job to package plain.
func (w *work) solvePlainly(ctx context.Context) (Result, error) {
	done := 0
	sweeps, err := w.settleRows(ctx, plain.Rows(w.rules, w.table, w.first, w.end, w.value), w.first, w.share(), func() {
		done++
		w.count(&w.tally.Solved, (w.end-w.first)*int64(w.credit(done)-w.credit(done-1)))
	})
	if err != nil {
		return Result{}, err
	}
	measured, err := w.measure(ctx, attempt{})
	if err == nil && measured > MaxError { // it is inherited, so more care would not help
		err = ErrUnsettled
	}
	return Result{sweeps, measured}, err
}

// settlePlainly gives package plain a block that the kernels have been slow to settle.
func (b *block) settlePlainly(ctx context.Context) error {
	threads := len(b.crew())
	if b.cells() > plainCells {
		b.largeBlock.Lock() // only one has the spare memory
		defer b.largeBlock.Unlock()
		if need := b.cells() * plain.BytesEach; b.Fits != nil && !b.Fits(need) {
			return fmt.Errorf("table %s settles slowly under these rules, and needs %d MiB more memory", b.table, need>>20)
		}
	}
	_, err := b.settleRows(ctx, plain.Rows(b.rules, b.table, b.First, b.End, b.value), b.First, threads, func() {})
	return err
}

// settleRows settles a set of whole rows in double precision, and rounds it to their cells.
func (w *work) settleRows(ctx context.Context, set plain.Set, first int64, threads int, stepped func()) (sweeps int, err error) {
	sweeps, err = set.Settle(ctx, plain.Options{Within: plainError, Threads: threads, Stepped: func() {
		w.tally.Sweeps.Add(1)
		stepped()
	}})
	for row, wins := first, set.Wins; len(wins) > 0 && err == nil; row, wins = row+1, wins[w.table.Lanes:] {
		cells := w.arena.Rows(w.table, row, row+1)
		for lane, win := range wins[:w.table.Lanes] {
			cells[lane] = index.Cell(win)
		}
	}
	return sweeps, err
}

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

// plainError is what package plain may leave: a quarter of a cell's unit.
const plainError = unit / 4

// checkKernels says why the kernels cannot take a rule set, if they cannot. Tests replace it.
var checkKernels = compiled.Check

// Plainly reports whether package plain solves a table, and not the kernels. It is as fast for
// the smallest of those that are solved whole, and it takes any rules.
func Plainly(rules senet.Rules, table *index.Table) (bool, error) {
	err := checkKernels(rules)
	if err != nil && table.Pieces() > mostPlainPieces {
		return false, fmt.Errorf("these rules can be solved only up to %d pieces: %w", mostPlainPieces, err)
	}
	return err != nil || table.Pieces() <= plainUpTo && !ByParts(rules), nil
}

// solvePlainly solves the job in double precision, and rounds it to cells.
func (w *work) solvePlainly(ctx context.Context) (Result, error) {
	set, done := plain.Rows(w.rules, w.table, w.first, w.end, w.value), 0
	sweeps, err := set.Settle(ctx, plain.Options{Within: plainError, Threads: w.share(), Stepped: func() {
		w.tally.Sweeps.Add(1)
		done++
		w.count(&w.tally.Solved, (w.end-w.first)*int64(w.credit(done)-w.credit(done-1)))
	}})
	if err != nil {
		return Result{}, err
	}
	for row, wins := w.first, set.Wins; row < w.end; row, wins = row+1, wins[w.table.Lanes:] {
		cells := w.arena.Rows(w.table, row, row+1)
		for lane, win := range wins[:w.table.Lanes] {
			cells[lane] = index.Cell(win)
		}
	}
	// Rounding adds half a unit, and so at most did that of each table on the way to the end of a game.
	return Result{sweeps, plainError + float64(w.table.Pieces()-1)*unit/2}, nil
}

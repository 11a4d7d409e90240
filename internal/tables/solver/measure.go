package solver

import (
	"context"
	"math"

	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/tables/drift"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Aim is the measured error at which a job is first left. It leaves room for the positions that the
// games miss, and for the larger tables that inherit the error.
const Aim = 0.7 * MaxError

// aims is that error for each Care.
var aims = [...]float64{Aim, 0.85 * MaxError, MaxError, MaxError, MaxError}

// leastGames measure the worst position.
const leastGames = 32

// attempt is how a job's slowest block was left.
type attempt struct {
	Progress
	stuck []board
}

// solveByRows has the kernels settle the job, with more care each time that its error is too great.
func (w *work) solveByRows(ctx context.Context) (Result, error) {
	if err := w.compile(); err != nil {
		return Result{}, err
	}
	settle := w.settlePart
	if !ByParts(w.rules) {
		settle = w.settleWhole
	}
	for from := (Progress{}); int(from.Care) < len(aims); {
		a, err := settle(ctx, from)
		if err != nil {
			return Result{}, err
		}
		measured, err := w.measure(ctx, a)
		if err != nil || measured <= aims[a.Care] {
			return Result{int(a.Sweeps), measured}, err
		}
		from = a.again()
	}
	return Result{}, ErrUnsettled
}

// measure returns the job's error. The search for its worst position stops each game where it leaves the job.
// In a table's last part, the games from that position go on to their end, and so count all that the table
// inherits. They would be too slow for every part, since they mostly read from disk.
func (w *work) measure(ctx context.Context, a attempt) (float64, error) {
	final := drift.Meter{Rules: w.rules, Values: w.value, Threads: w.threads}
	search := final
	search.Beyond = func(p senet.Position) bool { return !w.holds(p) }
	if w.end < w.table.Rows {
		final = search
	}
	return a.measure(ctx, search, final, w.table, w.first, w.end)
}

// measure returns the greatest error that games find in some rows, with its margin.
func (a attempt) measure(ctx context.Context, search, final drift.Meter, table *index.Table, first, end int64) (float64, error) {
	search.Seed, final.Seed = uint64(a.Care), uint64(a.Care)
	starts := a.starts(table, first, end)
	worst, err := search.Worst(ctx, starts)
	if err == nil {
		err = final.Decide(ctx, worst, max(len(starts), leastGames), aims[a.Care])
	}
	if err != nil {
		return 0, err
	}
	return math.Abs(worst.Drift()) + worst.Margin(), nil
}

// starts returns the positions to play from: the last to stop changing, some that are stuck, and
// some at random. They are more in a larger job.
func (a attempt) starts(table *index.Table, firstRow, endRow int64) (starts []senet.Position) {
	lanes := int64(table.Lanes)
	first, cells := firstRow*lanes, (endRow-firstRow)*lanes
	add := func(cell int64) {
		starts = append(starts, table.Position(table.Occupied(cell/lanes), int(cell%lanes)))
	}
	for _, cell := range a.Suspects {
		if cell > first {
			add(cell)
		}
	}
	random, count := seeded.Rand(uint64(a.Care), table, first), min(max(int(math.Sqrt(float64(cells))/64), 16), 128)
	for range min(count/4, len(a.stuck)) {
		starts = append(starts, a.stuck[random.IntN(len(a.stuck))].position(table))
	}
	// Errors add up along a game, so each of those is also tried with its rear pieces at the start of the board.
	for _, p := range starts {
		_, lane := table.Locate(p)
		front := p.Occupied()
		for moved := 1; moved <= table.Pieces()-2; moved++ {
			front &= front - 1
			if row := table.Row(front | senet.Span(1, senet.Square(moved))); row < endRow && random.IntN(table.Pieces()-2) < 2 {
				add(row*lanes + int64(lane))
			}
		}
	}
	for range count / 2 {
		add(first + random.Int64N(cells))
	}
	return starts
}

package solver

import "github.com/senet/senet/internal/tables/index"

// This file has the tests for leaving a block, in units of a cell. The measure of the job's error comes after them.

// unit is the least difference between two cells, as a chance.
const unit = 1.0 / (index.Won - index.Lost)

const (
	// A sweep is quiet if it changes no cell by more than quietWork over the square of the work so far, counted
	// in sweeps: what has been slow to settle has more left than it shows. That bound is kept from 1 to mostQuiet.
	quietWork, mostQuiet = 256, 5
	// A lift is stale once the changes since add up to more than mostStirred. One is due after a sweep that changes no more than slight.
	mostStirred, slight = 4, 8
	// A block that is not quiet after slowSweeps goes to the plain solver, if it has no more than plainCells. That bound
	// doubles every 2×slowSweeps, and twice with each Care, up to mostPlainCells.
	slowSweeps, plainCells, mostPlainCells = 12, 1 << 18, 1 << 24
	// mostSweeps is for the others.
	mostSweeps = 1000
)

// strictness multiplies the work that counts towards quiet, and the odds of moving on at which play counts as
// staying. Tables of up to five pieces cost little, and all the others inherit their errors.
func strictness(table *index.Table) int32 {
	if table.Pieces() <= 5 {
		return 2
	}
	return 1
}

// Progress is how far a block has got, between two sweeps.
type Progress struct {
	Care   int32 // how many times the job's error has been measured and found too great
	Owed   int32 // the sweeps that are still to be made for that, however quiet they are
	Sweeps int32
	Rows   int64 // solved, in all its passes

	Change           int32 // the greatest in the last sweep
	Lowest, LowestAt int32 // the least that Change has been, and in which sweep
	Creeps           int32 // the sweeps in a row that have changed most rows, by not much less than the one before

	Lifts    int32
	Lifted   int64 // the boards in the last lift
	LiftedAt int64 // Rows at that time
	Stirred  int32 // the sum of each pass's greatest change since then

	// Suspects are the movers of the last few passes, the latest first. See effect.
	Suspects [8]int64
}

func (p *Progress) passed(did effect) {
	p.Rows += did.rows
	if did.change > 1 { // rounding alone can go on changing a cell by one
		p.Stirred += int32(did.change)
		copy(p.Suspects[1:], p.Suspects[:])
		p.Suspects[0] = did.mover
	}
}

func (p *Progress) swept(did effect, rows int64) {
	change := int32(did.change)
	if p.Creeps++; p.Sweeps == 0 || 2*did.due <= rows || 3*change <= p.Change || change <= slight {
		p.Creeps = 0
	}
	p.Sweeps, p.Owed, p.Change = p.Sweeps+1, max(p.Owed-1, 0), change
	if p.LowestAt == 0 || p.Change < p.Lowest {
		p.Lowest, p.LowestAt = p.Change, p.Sweeps
	}
}

func (p *Progress) lifted(boards int64) {
	p.Lifts, p.Lifted, p.LiftedAt, p.Stirred = p.Lifts+1, boards, p.Rows, 0
}

func (b *block) stale() bool       { return b.Lifts == 0 || b.Stirred > mostStirred }
func (b *block) nearlyQuiet() bool { return b.Sweeps > 0 && b.Change <= slight }

// quiet reports whether the block seems settled, or rounding keeps it from getting any quieter.
func (b *block) quiet() bool {
	work := float64(b.Rows*int64(strictness(b.table))) / float64(rowsOf(b.Block))
	return b.Owed == 0 && (b.Change <= min(max(int32(quietWork/work/work), 1), mostQuiet) ||
		b.Change <= slight && b.Sweeps-b.LowestAt > 3+b.Sweeps/4)
}

// tooSlow reports whether the block is better left to the plain solver.
func (b *block) tooSlow() bool {
	return b.Sweeps >= slowSweeps && b.cells() <= mostPlainCells && b.cells()>>(2*b.Care+b.Sweeps/(2*slowSweeps)) <= plainCells
}

// again returns the Progress with which to go on, when the error has been found too great.
func (p *Progress) again() Progress {
	next := *p
	next.Care, next.Owed, next.Stirred = p.Care+1, max(p.Sweeps/2, 2), mostStirred+1
	return next
}

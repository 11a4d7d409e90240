package solver

import "github.com/senet/senet/internal/tables/index"

// This file has the test for leaving a block, in units of a cell. The measure of the job's error comes after it.

// unit is the least difference between two cells, as a chance.
const unit = 1.0 / (index.Won - index.Lost)

// mostSweeps is far more than any rules have needed.
const mostSweeps = 1000

var (
	// A sweep is quiet if it changes no cell by more than quietWork over the square of the work so far, counted
	// in sweeps: what has been slow to settle has more left than it shows. That bound is kept from 1 to mostQuiet.
	quietWork, mostQuiet = knob("QUIET", 128), int32(knob("MQ", 5))
	// A lift is stale once the changes since add up to more than slight. One is due after a sweep that changes no more.
	slight = int32(knob("STIR", 8))
)

// Progress is how far a block has got, between two sweeps.
type Progress struct {
	Care     int32 // how many times the job's error has been measured and found too great
	Owed     int32 // the sweeps that are still to be made for that, however quiet they are
	Sweeps   int32
	Drifting bool
	Rows     int64 // solved, in all its passes

	Change           int32 // the greatest in the last sweep
	Lowest, LowestAt int32 // the least that Change has been, and in which sweep

	Lifts    int32
	LiftedAt int64 // Rows at the last lift
	Lifted   int64 // the boards in it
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
	change := did.change
	p.Drifting = !p.Drifting && p.Sweeps > 0 && 2*did.due > rows && float64(change) > driftRate*float64(p.Change) && change > driftMin
	p.Sweeps, p.Owed, p.Change = p.Sweeps+1, max(p.Owed-1, 0), int32(change)
	if p.LowestAt == 0 || p.Change < p.Lowest {
		p.Lowest, p.LowestAt = p.Change, p.Sweeps
	}
}

func (p *Progress) lifted(boards int64) {
	p.Lifts, p.LiftedAt, p.Lifted, p.Stirred = p.Lifts+1, p.Rows, boards, 0
}

func (p *Progress) stale() bool       { return p.Lifts == 0 || p.Stirred > slight }
func (p *Progress) nearlyQuiet() bool { return p.Sweeps > 0 && p.Change <= slight }

// quiet reports whether a block of some rows seems settled, or rounding keeps it from getting any quieter.
func (p *Progress) quiet(rows int64) bool {
	work := float64(p.Rows) / float64(rows)
	return p.Owed == 0 && (p.Change <= min(max(int32(quietWork/work/work), 1), mostQuiet) ||
		p.Change <= slight && p.Sweeps-p.LowestAt > 3+p.Sweeps/4)
}

// again returns the Progress with which to go on, when the error has been found too great.
func (p *Progress) again() Progress {
	next := *p
	next.Care, next.Owed, next.Stirred = p.Care+1, max(p.Sweeps/2, 2), slight+1
	return next
}

// seldom returns the odds that decide the slow part. If more sweeps have not been enough, they double each time.
func seldom(care int32) float64 { return float64(int(1)<<max(care-1, 0)) / 8 }

var driftRate, driftMin = knob("DR", 0.33), int(knob("DM", 8))

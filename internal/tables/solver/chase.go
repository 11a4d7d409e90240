package solver

import (
	"context"
	"slices"

	"github.com/senet/senet/internal/tables/index"
)

// These steer the method for rules that are not plain. Changing one changes Version.
const (
	// A chase takes one row in hotShare at most, and none that changed by less than leastHot.
	hotShare, leastHot = 8, 3
	longestChase       = 250
	// It leaves the last few rows, one in fewShare, to the sweeps, unless they settle slowly.
	fewShare = 512
	// Slow rows are polished after a sweep that changes less than polishBelow, so many times at most.
	polishBelow, mostPolishes = 48, 3
	// A quiet sweep also changes no more than one row in calmShare by two units.
	calmShare = 3
	// A block that is first quiet after more than briskSweeps gets a sweep more for every two beyond them.
	briskSweeps = 8
	// After more than creepSweeps it gets another for each beyond those, and they all dither.
	creepSweeps = 40
	// Where a side can wait in the water, every block gets so many more, and they all dither too.
	// The other side's loops are then too many for the polishes to find.
	waitingSweeps = 8
	// A row's tolerance is the last sweep's change over looseShare, up to loosest.
	looseShare, loosest = 32, 2
)

// State is how far a block has got, between two sweeps.
type State struct {
	Progress
	Slow []uint8 // a byte for each row: see heat
}

// Progress is the part of a State that has a fixed size.
type Progress struct {
	Sweeps     int32
	Change     int32 // in the last sweep
	FirstQuiet int32 // the sweep that was first quiet, or 0
	Polishes   int32
	Soaked     bool
}

func newState(b index.Block) *State { return &State{Slow: make([]uint8, rowsOf(b))} }

// sweepsAfterQuiet returns how many more sweeps a block gets once it is quiet. A block that was slow
// to get there is still creeping. Small tables cost little, and hand their errors on to all the others.
func (s *Settler) sweepsAfterQuiet(first int32) int32 {
	more := max(first-briskSweeps, 0)/2 + max(first-creepSweeps, 0)
	if s.waits {
		more += waitingSweeps
	}
	switch pieces := s.table.Pieces(); {
	case pieces < 6:
		return more + min(2*(first-2), 8)
	case pieces == 6:
		return more + min(first-2, 2)
	}
	return more
}

// settleByHeat is the method for rules that are not plain. After each sweep it chases the rows
// that changed most. If between is not nil it is called before each sweep.
func (s *Settler) settleByHeat(ctx context.Context, b index.Block, pass func(sweep) effect, at *State, between func() error) (int, error) {
	h := newHeat(b, at.Slow)
	h.scrambled = s.soakPasses > 0
	for at.Sweeps < maxSweeps {
		if between != nil {
			if err := between(); err != nil {
				return 0, err
			}
		}
		sweeps := int(at.Sweeps) + 1
		sw := sweep{tolerance: min(int(at.Change)/looseShare, loosest), heat: h}
		if sweeps == 1 {
			sw.tolerance = firstTolerance(b)
		}
		h.pass, sw.credit = 0, s.credit(sweeps)-s.credit(sweeps-1)
		h.creeping, h.dithers = at.FirstQuiet > creepSweeps || at.FirstQuiet > 0 && s.waits, sweeps
		at.Sweeps, at.Change = int32(sweeps), int32(pass(sw).change)
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		s.tally.Sweeps.Add(1)

		slowest := int(slices.Max(at.Slow))
		quiet := sw.tolerance == 0 && at.Change <= settledChange && h.hottest(calmShare, 2) == 2 && (slowest == 0 || at.Polishes > 0)
		if quiet && s.soakPasses > 0 && !at.Soaked {
			s.soak(ctx, b, pass)
			at.Soaked = true
		} else if quiet && at.FirstQuiet == 0 {
			at.FirstQuiet = at.Sweeps
		}
		if at.FirstQuiet != 0 && at.Sweeps >= at.FirstQuiet+s.sweepsAfterQuiet(at.FirstQuiet) {
			s.creditRest(b, sweeps)
			return sweeps, nil
		}

		h.polish, h.dithers = slowest > 0 && at.Change < polishBelow && at.Polishes < mostPolishes, sweeps*longestChase
		if h.polish {
			at.Polishes++
		} else {
			slowest = 0
		}
		sw.credit = 0
		chase(b, pass, sw, slowest)
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}
	return 0, s.unsettled()
}

// chase makes passes over the hottest rows until they have cooled, and no fewer than least.
func chase(b index.Block, pass func(sweep) effect, sw sweep, least int) {
	h := sw.heat
	cut := h.hottest(hotShare, leastHot)
	h.begin(cut, max(cut/4, settledChange))
	for before := 0; h.pass < longestChase; {
		h.pass, h.dithers = h.pass+1, h.dithers+1
		did := pass(sw)
		if h.pass >= least && (did.change < int(h.stay) || did.rows*fewShare < rowsOf(b) && 4*did.change < 3*before) {
			return
		}
		before = did.change
	}
}

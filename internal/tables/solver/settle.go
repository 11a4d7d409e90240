package solver

import (
	"context"
	"errors"
	"fmt"

	"github.com/senet/senet/internal/tables/index"
)

// These decide when values hold still, in units of a cell. Changing one changes the
// low bits, and so Version.
const (
	// A sweep is quiet, and its block settled, if it has no tolerance and changes no row
	// that an earlier row read by more than this.
	settledChange = 4
	// A block that takes more than slowSweeps to get there is still creeping, as when six
	// pieces can pen in one for as long as they like, and gets extraSweeps more.
	slowSweeps  = 24
	extraSweeps = 12
	// A row's tolerance is the last sweep's change over toleranceShare. What a row
	// leaves unsettled adds up along a game, so looser ones cost more sweeps than they save.
	toleranceShare = 1024
	// In the first sweep it depends on whether that starts from halves or from the block's neighbours.
	roughTolerance, guessedTolerance = 4, 1
	// See rowkernel.Row.
	maxRounds   = 48
	flickerCost = 12
)

// maxSweeps is far more than a rule set needs, unless its games all but never end.
const maxSweeps = 1000

// ErrUnsettled matches the error of a table whose values would not hold still.
var ErrUnsettled = errors.New("does not settle")

func (s *Settler) unsettled() error {
	return fmt.Errorf("table %s %w in %d sweeps under %s", s.table, ErrUnsettled, maxSweeps, s.rules)
}

func firstTolerance(b index.Block) int {
	if b.Rear == 0 {
		return roughTolerance
	}
	return guessedTolerance
}

// settlePlainly is the method for plain rules: it sweeps a block until a sweep is quiet.
func (s *Settler) settlePlainly(ctx context.Context, b index.Block, pass func(sweep) effect) (int, error) {
	sw, quiet := sweep{tolerance: firstTolerance(b)}, 0
	for sweeps := 1; sweeps <= maxSweeps; sweeps++ {
		sw.credit = s.credit(sweeps) - s.credit(sweeps-1)
		change := pass(sw).change
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		s.tally.Sweeps.Add(1)
		if oneWay(s.rules) || sw.tolerance == 0 && change <= settledChange {
			quiet++
		}
		if quiet > extraSweeps || quiet > 0 && sweeps <= slowSweeps {
			s.creditRest(b, sweeps)
			return sweeps, nil
		}
		sw.tolerance = change / toleranceShare
	}
	return 0, s.unsettled()
}

// credit returns how many of a row's lanes count as solved after some sweeps. It serves only to show progress.
func (s *Settler) credit(sweeps int) int {
	left, share := s.table.Lanes, 3
	if oneWay(s.rules) {
		share = 1
	} else if !s.plain {
		share = 5
	}
	for range sweeps {
		left -= left / share
	}
	return s.table.Lanes - left
}

func (s *Settler) creditRest(b index.Block, sweeps int) {
	s.tally.Solved.Add(rowsOf(b) * int64(s.table.Lanes-s.credit(sweeps)))
}

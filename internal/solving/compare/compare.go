// Package compare finds where a change of rules alters the values and best moves of a
// solved table.
package compare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Solution is a rule set and its values, which are read from several threads at once.
type Solution struct {
	Rules  senet.Rules
	Values lookahead.Values
	// StatedError returns the most that a table's values are held to be out by.
	StatedError func(*index.Table) float64
}

// Comparison is two rule sets whose positions are written alike.
type Comparison struct {
	Old, New Solution
	Top      int // how many of the greatest changes of each kind to keep
	Threads  int
	Progress func(positions int64) // told of each batch as it is done
}

// batchPositions is about how many positions a thread takes at a time.
const batchPositions = 4096

// Table compares every position of a table that can arise under both rule sets. The report is the same on any number of threads.
func (c Comparison) Table(ctx context.Context, table *index.Table) (Report, error) {
	total := Report{Table: table.String(), Shifts: []Shift{}, Switches: []Switch{}}
	noise := 2 * max(c.Old.StatedError(table), c.New.StatedError(table))
	rows := batchPositions/int64(table.Lanes) + 1
	err := parallel.Map(ctx, c.Threads, parallel.Count(0, int((table.Rows+rows-1)/rows)),
		func(_ context.Context, batch int) (Report, error) {
			first := int64(batch) * rows
			return c.rows(table, first, min(first+rows, table.Rows), noise)
		},
		func(r Report) error {
			total.Add(r, c.Top)
			c.Progress(r.Positions)
			return nil
		})
	return total, err
}

// pass compares some rows of a table.
type pass struct {
	Comparison
	Report
	// Two values may each be off by the stated error, so no gap up to noise is a change.
	noise    float64
	was, now choices // of the throw in hand
}

func (c Comparison) rows(table *index.Table, first, end int64, noise float64) (Report, error) {
	s := pass{Comparison: c, noise: noise}
	for _, occupied := range table.Range(first, end) {
		if occupied&^(c.Old.Rules.Squares()&c.New.Rules.Squares()) != 0 {
			continue
		}
		for lane := range table.Lanes {
			p := table.Position(occupied, lane)
			if err := s.value(p); err != nil {
				return Report{}, err
			}
			if err := s.moves(p); err != nil {
				return Report{}, err
			}
		}
	}
	return s.Report, nil
}

func (s *pass) value(p senet.Position) error {
	old, err := s.Old.Values(p)
	if err != nil {
		return err
	}
	now, err := s.New.Values(p)
	if err != nil {
		return err
	}
	s.Positions++
	if gap := math.Abs(now - old); gap > s.noise {
		s.Shifted++
		s.Shifts = keep(s.Shifts, s.Top, gap, func() Shift { return Shift{s.New.Rules.Format(p), old, now} })
	}
	return nil
}

func (s *pass) moves(p senet.Position) error {
	var barred, outdone bool
	for _, chance := range s.New.Rules.Chances() {
		if s.Old.Rules.Weight(chance.Throw) == 0 {
			continue // the old rules never give it, so it had no best move
		}
		if err := cmp.Or(s.was.rate(s.Old, p, chance.Throw), s.now.rate(s.New, p, chance.Throw)); err != nil {
			return err
		}
		switch habit, legal := s.habit(); {
		case !legal:
			barred = true
		case habit.loss > s.noise:
			outdone = true
			s.Switches = keep(s.Switches, s.Top, habit.loss, func() Switch {
				return Switch{s.New.Rules.Format(p), int(chance.Throw), habit.move.String(), s.now.best().String(), habit.loss}
			})
		}
	}
	if barred {
		s.Barred++
	}
	if outdone {
		s.Outdone++
	}
	if barred || outdone {
		s.Changed++
	}
	return nil
}

// habit returns, of the moves that were best or too close to tell, the one that now loses
// least, unless none of them is legal.
func (s *pass) habit() (least choice, legal bool) {
	for _, now := range s.now {
		wasBest := slices.ContainsFunc(s.was, func(was choice) bool { return was.move == now.move && was.loss <= s.noise })
		if wasBest && (!legal || now.loss < least.loss) {
			least, legal = now, true
		}
	}
	return least, legal
}

package solver

import (
	"context"
	"math"
	"slices"

	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/drift"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// This file is about the parts that were stored before the solver measured their error.

// firstMeasured is the first Version that did.
const firstMeasured = 4

// Measured reports whether a part of some Version was measured when it was solved.
func Measured(version int) bool { return version >= firstMeasured }

// StatedError returns the most by which a chance in a table of some Version is held to differ from the true one.
func StatedError(version int, rules senet.Rules, table *index.Table) float64 {
	if Measured(version) {
		return MaxError
	}
	// The older ones were held to MaxError only under the options that change least.
	unusual := slices.ContainsFunc(senet.Options(), func(o senet.Option) bool {
		return !slices.Contains([]string{"pieces", "evens-first", "blockade", "safe"}, o.Name) && rules.Setting(o.Name) != senet.Rules{}.Setting(o.Name)
	})
	if table.Pieces() <= 7 && (!unusual || compiled.OneWay(rules)) {
		return MaxError
	}
	return 2 * MaxError
}

// Sound reports whether some stored parts of a table, in order, are right enough to build on. It measures how far
// a lift moves the slow part of each, and the last one as it would a new job.
func Sound(ctx context.Context, rules senet.Rules, parts []index.Part, values lookahead.Values, threads int) (bool, error) {
	table, last := parts[0].Table, parts[len(parts)-1]
	stalls, stuck, moved := newStalls(rules, table, 0), []board{}, 0.0
	for _, part := range parts {
		stuck = append(stuck, stalls.stuckBoards(ctx, part.First, part.End, threads)...)
	}
	_, err := (&lifter{stalls: stalls, values: values, threads: threads, stuck: stuck}).lift(ctx, func(p senet.Position, win float64) error {
		stored, err := values(p)
		moved = max(moved, math.Abs(win-stored))
		return err
	})
	if err != nil || moved > Aim {
		return false, err
	}
	meter := drift.Meter{Rules: rules, Values: values, Threads: threads}
	measured, err := attempt{stuck: stuck}.measure(ctx, meter, meter, table, last.First, last.End)
	return measured <= Aim, err
}

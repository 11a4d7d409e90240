package verify

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/drift"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

const (
	// A game in a table of more than cachedPieces decodes a chunk for most of its moves,
	// so such a table gets one position in largeShare.
	cachedPieces = 6
	largeShare   = 4
	// finalGames measure the worst position that is found.
	finalGames = 256
)

// measure fills in each table's error along play. One past the stated error is a fault, unless
// play may have met a part with a fault of its own.
func (c *checker) measure(ctx context.Context, tables [][]index.Part, reports []Report) {
	unsound := map[*index.Table]bool{}
	for i, parts := range tables {
		table, r := parts[0].Table, &reports[i]
		c.Progress(c.total, c.total, "playing out "+table.String())
		unsound[table] = len(r.Faults) > 0 || slices.ContainsFunc(solver.SmallerTables(c.rules, table), func(t *index.Table) bool { return unsound[t] })
		stated := solved.StatedError(c.db, c.rules, table)
		worst, err := c.worst(ctx, parts, stated)
		if err != nil {
			// A part that play could not read has most often been reported by its own check.
			if !unsound[table] && !errors.Is(err, evaldb.ErrNotFound) {
				r.add(parts[0].ID(), nil, err)
				r.Digest = ""
			}
			continue
		}
		r.Error, r.ErrorMargin, r.ErrorPosition = new(math.Abs(worst.Drift())), worst.Margin(), c.rules.Format(worst.Position)
		if *r.Error > stated && !unsound[table] {
			row, _ := table.Locate(worst.Position)
			// The error gathers along play, so it may come from any of the table's parts.
			r.add(table.PartOf(row).ID(), r.editions, inaccurate(table.String(), r.ErrorPosition, *r.Error, stated))
			r.Digest = ""
		}
	}
}

// inaccurate is the error for values that fit their equations throw by throw, but not over a game.
func inaccurate(table, position string, measured, stated float64) error {
	return fmt.Errorf("table %s %w (the value of %s is out by %.2e, and the stated error is %.0e); run `solve verify --repair`",
		table, store.ErrDamaged, position, measured, stated)
}

// worst measures the greatest error in a sample of the positions of some parts of a table.
func (c *checker) worst(ctx context.Context, parts []index.Part, stated float64) (*drift.Trial, error) {
	meter := drift.Meter{Rules: c.rules, Values: c.values.Probe, Seed: c.Seed, Threads: c.Threads}
	worst, err := meter.Worst(ctx, c.starts(parts))
	if err != nil {
		return nil, err
	}
	return worst, meter.Decide(ctx, worst, finalGames, stated)
}

// starts draws the positions to play from, evenly among some parts of a table.
func (c *checker) starts(parts []index.Part) []senet.Position {
	table, count := parts[0].Table, c.Played
	if table.Pieces() > cachedPieces {
		count /= largeShare
	}
	var rows int64
	for _, part := range parts {
		rows += part.Rows()
	}
	random := seeded.Rand(c.Seed, "starts", table)
	positions := make([]senet.Position, max(count, 1))
	for i := range positions {
		row, rest := random.Int64N(rows), parts
		for ; row >= rest[0].Rows(); rest = rest[1:] {
			row -= rest[0].Rows()
		}
		positions[i] = table.Position(table.Occupied(rest[0].First+row), random.IntN(table.Lanes))
	}
	return positions
}

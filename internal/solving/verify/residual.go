package verify

import (
	"context"
	"math"

	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
)

// sample measures the residual on a part's share of its table's sample, and returns an
// error if that is more than values within the stated error could have.
func (c *checker) sample(ctx context.Context, part index.Part, stated float64, r *Report) error {
	table := part.Table
	random := seeded.Rand(c.Seed, part.ID())
	share := math.Ceil(float64(c.Samples) * float64(part.Positions()) / float64(r.Positions))
	for i := 0; i < int(share) && ctx.Err() == nil; i++ {
		p := table.Position(table.Occupied(part.First+random.Int64N(part.Rows())), random.IntN(table.Lanes))
		stored, err := c.values.Probe(p)
		if err != nil {
			return err
		}
		ahead, err := lookahead.Values(c.values.Probe).Mean(c.rules, p)
		if err != nil {
			continue // a move leads to a part whose own check reports it
		}
		residual := math.Abs(stored - ahead)
		r.Samples++
		r.Residual = max(r.Residual, residual)
		if residual > 2*stated {
			return unbalanced(table.String(), c.rules.Format(p), residual)
		}
	}
	return nil
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// general grades hard under rule sets that training never draws, each of which it solves whole.
func (b *bench) general(ctx context.Context) error {
	random, one := seeded.Rand(1), *b
	one.DB = cmp.Or(b.Keep, filepath.Join(b.dir, "general"))
	told := func(c senet.Choice) bool { return nn.Told(nn.ShippedGeneral().Inputs(), c) }
	var sum, worst, microseconds float64
	for range b.Sets {
		one.Rules = game.FromSenet(family.ForTesting(random, told, "pieces=4", "must-leave=no"))
		if _, err := measure(ctx, nil, one.program("solve", one.DB, "--full")...); err != nil {
			return err
		}
		decisions, err := one.drawDecisions(ctx)
		if err != nil {
			return err
		}
		e, err := one.bare(1)
		if err != nil {
			return err
		}
		alone, _, err := timedLoss(ctx, e, networkAlone, decisions)
		hard, each, hardErr := timedLoss(ctx, e, engine.Player{Level: engine.Hard}, decisions)
		if err := cmp.Or(err, hardErr, e.Close()); err != nil {
			return err
		}
		b.report(fmt.Sprintf("hard %.3f, the network alone %.2f, %v a move", hard, alone, each.Round(time.Microsecond)), one.Rules.String())
		sum, worst, microseconds = sum+hard, max(worst, hard), microseconds+1e6*each.Seconds()
	}
	b.atMost("mean loss on test positions by hard", "%.3f", sum/float64(b.Sets), 0.5)
	b.atMost("  the worst", "%.3f", worst, 1.5)
	b.atMost("  its mean time a move, on one thread", "%.1f µs", microseconds/float64(b.Sets), 1000)
	return nil
}

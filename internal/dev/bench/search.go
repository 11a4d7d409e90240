package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

const searchDepth = 6

func (b *bench) search(ctx context.Context) error {
	rules, err := b.board()
	if err != nil {
		return err
	}
	var analysis *engine.Analysis
	for _, threads := range []int{1, 2} {
		e, err := b.bare(threads)
		if err != nil {
			return err
		}
		defer e.Close()
		start := time.Now()
		if analysis, err = e.Analyze(ctx, b.Rules.Start(), engine.Limits{Depth: searchDepth}); err != nil {
			return err
		}
		b.report(fmt.Sprintf("depth %d from start with --threads %d", searchDepth, threads),
			fmt.Sprintf("%.2f s, %s nodes", time.Since(start).Seconds(), humanize.Comma(analysis.Nodes)))
	}

	want, nodes := plainExpectimax(rules, searchDepth)
	b.atMost(fmt.Sprintf("  share of plain expectimax's %s nodes", humanize.Comma(nodes)), "%.3f", float64(analysis.Nodes)/float64(nodes), 0.2)
	b.atMost(fmt.Sprintf("  distance from its value, %.6f", want), "%.0e", math.Abs(analysis.Win-want), 1e-12)
	return nil
}

// plainExpectimax visits every node under the start, the start itself aside.
func plainExpectimax(rules senet.Rules, depth int) (win float64, nodes int64) {
	evaluator := nn.Shipped(rules).NewEvaluatorFor(rules)
	var values lookahead.Values = func(p senet.Position) (float64, error) {
		nodes++
		return evaluator.Value(p), nil
	}
	for range depth - 1 {
		below := values
		values = func(p senet.Position) (float64, error) {
			nodes++
			return below.Mean(rules, p)
		}
	}
	win, _ = values.Mean(rules, rules.Start()) // none of those fails, and no game ends so soon
	return win, nodes
}

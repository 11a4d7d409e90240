package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/seeded"
)

func (b *bench) strength(ctx context.Context) error {
	var decisions []decision
	var err error
	if b.Decisions != "" {
		decisions, err = b.readDecisions()
	} else {
		decisions, err = b.drawDecisions(ctx)
	}
	if err != nil {
		return err
	}
	e, err := engine.Open(engine.Options{Rules: b.Rules, Net: b.Net, Threads: 1})
	if err != nil {
		return err
	}
	defer e.Close()
	alone, err := b.bare(1)
	if err != nil {
		return err
	}
	defer alone.Close()
	miss, err := meanError(ctx, alone, decisions)
	if err != nil {
		return err
	}

	for _, entry := range []struct {
		name                 string
		engine               *engine.Engine
		player               engine.Player
		points, microseconds float64 // the targets, if any
	}{
		{"random", e, engine.Player{Level: engine.Random}, 0, 0},
		{"easy", e, engine.Player{Level: engine.Easy}, 0, 0},
		{"medium", e, engine.Player{Level: engine.Medium}, 0, 0},
		{"positional", e, engine.Player{Level: engine.Positional}, 0, 0},
		{"the network alone", alone, networkAlone, 0.4, 10},
		{"hard", e, engine.Player{Level: engine.Hard}, 0.05, 1000},
	} {
		points, each, err := timedLoss(ctx, entry.engine, entry.player, decisions)
		if err != nil {
			return err
		}
		if entry.points == 0 {
			b.report("loss on test positions by "+entry.name, fmt.Sprintf("%.2f", points))
			continue
		}
		b.atMost("loss on test positions by "+entry.name, "%.3f", points, entry.points)
		b.atMost("  its mean time a move, on one thread", "%.1f µs", 1e6*each.Seconds(), entry.microseconds)
	}
	b.atMost("mean error of the network's winning chances", "%.4f", miss, 0.003)
	return nil
}

// timedLoss returns a player's points lost a game, and its mean time a move.
func timedLoss(ctx context.Context, e *engine.Engine, player engine.Player, decisions []decision) (points float64, each time.Duration, err error) {
	// The first pass only makes the engine load what it needs, off the clock.
	if _, err := chanceLost(ctx, e, networkAlone, decisions); err != nil {
		return 0, 0, err
	}
	start := time.Now()
	lost, err := chanceLost(ctx, e, player, decisions)
	return 100 * lost, time.Since(start) / time.Duration(len(decisions)), err
}

func chanceLost(ctx context.Context, e *engine.Engine, player engine.Player, decisions []decision) (lost float64, err error) {
	rng := seeded.Rand(1)
	for _, d := range decisions {
		action, err := e.Choose(ctx, d.state, player, rng)
		if err != nil {
			return 0, err
		}
		lost += d.often * (d.best - d.wins[action])
	}
	return lost, nil
}

// meanError compares the network with the exact value of each move that it has to estimate.
func meanError(ctx context.Context, e *engine.Engine, decisions []decision) (float64, error) {
	var sum, count float64
	for _, d := range decisions {
		analysis, err := e.Analyze(ctx, d.state, engine.Limits{Depth: 1})
		if err != nil {
			return 0, err
		}
		for _, move := range analysis.Throws[0].Moves {
			if !move.Exact {
				sum += math.Abs(move.Win - d.wins[move.Action])
				count++
			}
		}
	}
	return sum / count, nil
}

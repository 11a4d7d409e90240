package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
)

// rollout plays out positions from all through a few games.
func (b *bench) rollout(ctx context.Context) error {
	const positions, every, games = 500, 25, 100
	e, err := b.bare(1)
	if err != nil {
		return err
	}
	defer e.Close()
	played, _, err := selfPlay(ctx, e, networkAlone, positions)
	if err != nil {
		return err
	}
	var states []game.State
	for some := range slices.Chunk(played, every) {
		states = append(states, some[0])
	}
	estimates, err := match.Estimates(ctx, e, states, match.Options{Games: games, Seed: 1, Threads: runtime.GOMAXPROCS(0)})
	if err != nil {
		return err
	}
	var ours, plain float64
	for _, estimate := range estimates {
		ours += estimate.Margin * estimate.Margin
		plain += estimate.PlainMargin * estimate.PlainMargin
	}
	b.atMost(fmt.Sprintf("variance of rollouts against plain ones, %d positions", len(states)), "%.4f", ours/plain, 0.1)
	return nil
}

// levels plays each pair of levels once. Perfect plays only if it has the whole game in
// --db, which no other level is given.
func (b *bench) levels(ctx context.Context) error {
	e, err := engine.Open(engine.Options{Rules: b.Rules, Threads: 1})
	if err != nil {
		return err
	}
	defer e.Close()
	var players []match.Player
	for _, level := range engine.Levels() {
		mover := e
		if level == engine.Perfect {
			if mover, err = b.wholeGame(); errors.Is(err, errPartial) {
				break
			} else if err != nil {
				return err
			}
			defer mover.Close()
		}
		players = append(players, match.Computer(string(level), mover, engine.Player{Level: level}))
	}
	for i, stronger := range players {
		for _, weaker := range players[:i] {
			duel := match.Duel{Players: [2]match.Player{stronger, weaker}, Start: b.Rules.Start()}
			result, err := duel.Play(ctx, match.Options{Games: b.Games, Seed: 1, Threads: runtime.GOMAXPROCS(0)})
			if err != nil {
				return err
			}
			b.report(fmt.Sprintf("%s against %s, %d games", stronger.Name, weaker.Name, b.Games),
				fmt.Sprintf("%.1f%% ± %.1f", 100*result.Win, 100*result.Margin))
		}
	}
	return nil
}

package main

import (
	"context"
	"fmt"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/endless"
)

// slowest has hard play itself with no database, and times each move but a pass. The first
// moves include the loading of the network and the book, unless another section ran before.
func (b *bench) slowest(ctx context.Context) error {
	const moves = 10_000
	e, err := engine.Open(engine.Options{Rules: b.Rules, Net: b.Net, Threads: 1})
	if err != nil {
		return err
	}
	defer e.Close()
	var sum, most time.Duration
	random, state := seeded.Rand(1), b.Rules.Start()
	for timed, turns := 0, 0; timed < moves; {
		if state.Step() == game.Over || endless.Drawn(state, turns) {
			state, turns = b.Rules.Start(), 0
		}
		if state.Step() == game.Throw {
			state, turns = state.Apply(b.Rules.ThrowOf(random.Uint64())), turns+1
		}
		start := time.Now()
		action, err := e.Choose(ctx, state, engine.Player{Level: engine.Hard}, random)
		if err != nil {
			return err
		}
		if took := time.Since(start); action != (game.Action{}) {
			timed, sum, most = timed+1, sum+took, max(most, took)
		}
		state = state.Apply(action)
	}
	b.atMost("the slowest of 10,000 moves by hard", "%.1f ms", 1e3*most.Seconds(), 50)
	b.report("  their mean", fmt.Sprintf("%.2f ms", 1e3*sum.Seconds()/moves))
	return nil
}

package match

import (
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/spread"
)

// Estimate is a chance found by playing games out.
type Estimate struct {
	Win    float64 `json:"win"`
	Margin float64 `json:"margin"` // at 95%
	// PlainMargin is what the margin would be without cancelling luck.
	PlainMargin float64 `json:"plain_margin"`
	Games       int     `json:"games"`
}

// trial is one game played out, as one side's chance.
type trial struct {
	result float64
	luck   float64 // what the throws were worth beyond their average, by the evaluator
}

// fair has the same mean as the result, since luck has a mean of 0 whatever the evaluator.
func (t trial) fair() float64 { return t.result - t.luck }

// series is the games played out from one state.
type series struct {
	start  game.State
	side   game.Side // whose chance the trials are
	trials []trial
}

func (s *series) estimate() Estimate {
	var fair, plain spread.Sample
	for _, t := range s.trials {
		fair.Add(t.fair())
		plain.Add(t.result)
	}
	return Estimate{min(max(fair.Mean, 0), 1), fair.Margin(), plain.Margin(), len(s.trials)}
}

// behind compares s with other over the games that both have played, on the same sticks.
func (s *series) behind(other *series) (gap spread.Sample) {
	for i := range min(len(s.trials), len(other.trials)) {
		gap.Add(other.trials[i].fair() - s.trials[i].fair())
	}
	return gap
}

// playOut plays one game by the evaluator's first opinion, until its value is known.
// One that is stopped is a draw, as in a duel.
func (s *series) playOut(ctx context.Context, e *engine.Engine, throws sticks) (t trial, err error) {
	state := s.start
	for range MaxTurns {
		analysis, err := e.Analyze(ctx, state, engine.Limits{Depth: 1})
		if err != nil {
			return t, err
		}
		sign := 1.0
		if state.Actor() != s.side {
			sign = -1
		}
		if analysis.Exact {
			t.result = 0.5 + sign*(analysis.Win-0.5)
			return t, nil
		}
		thrown := throws.throw(state)
		for _, throw := range analysis.Throws {
			best := throw.Moves[0]
			t.luck -= sign * throw.Odds * best.Win
			if throw.Throw == thrown.Number {
				t.luck += sign * best.Win
				state = game.Turn{thrown, best.Action}.After(state)
			}
		}
	}
	t.result = 0.5
	return t, nil
}

// extend plays games from each of some series, all of the same length, until they have
// the given number. It calls done after each game.
func extend(ctx context.Context, e *engine.Engine, all []*series, games int, options Options, done func()) error {
	next := len(all[0].trials) * len(all)
	return parallel.Map(ctx, options.Threads, parallel.Count(next, games*len(all)),
		func(ctx context.Context, job int) (trial, error) {
			return all[job%len(all)].playOut(ctx, e, newSticks(options.Seed, job/len(all)))
		},
		func(t trial) error {
			s := all[next%len(all)]
			s.trials = append(s.trials, t)
			next++
			done()
			return nil
		})
}

// Estimates plays options.Games games out from each state, which is at step Throw or Over,
// all on the same sticks. Each estimate is the chance of the side to throw there.
func Estimates(ctx context.Context, e *engine.Engine, states []game.State, options Options) ([]Estimate, error) {
	const atOnce = 64 // bounds the trials held
	estimates := make([]Estimate, 0, len(states))
	played := 0
	for some := range slices.Chunk(states, atOnce) {
		all := make([]*series, len(some))
		for i, state := range some {
			all[i] = &series{start: state, side: state.Actor()}
		}
		err := extend(ctx, e, all, options.Games, options, func() {
			played++
			options.report(played, len(states)*options.Games)
		})
		if err != nil {
			return nil, err
		}
		for _, s := range all {
			estimates = append(estimates, s.estimate())
		}
	}
	return estimates, nil
}

package match

import (
	"context"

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
	throws int
}

// fair has the same mean as the result, since luck has a mean of 0 whatever the evaluator.
func (t trial) fair() float64 { return t.result - t.luck }

// series is the games played out from one state.
type series struct {
	start  game.State
	side   game.Side // whose chance the trials are
	trials []trial
}

// sums is some trials, with their luck cancelled and without.
type sums struct{ fair, plain spread.Sample }

func (s *sums) add(trials ...trial) {
	for _, t := range trials {
		s.fair.Add(t.fair())
		s.plain.Add(t.result)
	}
}

func (s sums) estimate() Estimate {
	return Estimate{min(max(s.fair.Mean, 0), 1), s.fair.Margin(), s.plain.Margin(), s.fair.Count}
}

func (s *series) estimate() Estimate {
	var all sums
	all.add(s.trials...)
	return all.estimate()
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
	for ; t.throws < MaxTurns; t.throws++ {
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

// Estimates plays games out from each state, which is at step Throw or Over, in Rounds on the same
// sticks. Each estimate is the chance of the side to throw there. Even with an error, it returns those
// of the rounds that were finished.
func Estimates(ctx context.Context, e *engine.Engine, states []game.State, options Options) ([]Estimate, error) {
	all := make([]sums, len(states))
	err := Rounds(ctx, options, len(states),
		func(ctx context.Context, round, place int) (trial, int, error) {
			s := series{start: states[place], side: states[place].Actor()}
			t, err := s.playOut(ctx, e, newSticks(options.Seed, round))
			return t, t.throws, err
		},
		func(place int, t trial) error {
			all[place].add(t)
			return nil
		})
	estimates := make([]Estimate, len(states))
	for i, s := range all {
		estimates[i] = s.estimate()
	}
	return estimates, err
}

// Package drift measures how far stored values are from the true ones, with no second solver.
//
// A game is played out by the values' own best moves, and at every throw the residual is added:
// one throw of expectimax, less the stored value. The mean of that sum is the result of such play
// less the first stored value, and the luck of the sticks has cancelled out of it. It cannot
// see what the values lose by choosing wrongly between near ties.
package drift

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

const (
	// mostThrows stops a game. The rest of it is taken at its stored value.
	mostThrows = 20_000
	// longGame is the throws after which a game is first suspected of having no end.
	longGame = 500
	// batch is how many games a thread takes at a time.
	batch = 16
)

// ErrOutOfReach is for a Meter's Values to give where they end. A game that meets it stops there.
var ErrOutOfReach = errors.New("out of reach")

// Meter measures one set of values. Its results do not depend on Threads.
type Meter struct {
	Rules  senet.Rules
	Values lookahead.Values // safe for concurrent use
	// Beyond, if not nil, ends a game at a position that it is true of. What that is out by is then not counted.
	Beyond  func(senet.Position) bool
	Seed    uint64
	Threads int
}

// Trial is the games played from one position, whose game is not over.
type Trial struct {
	Position senet.Position

	dealt        int // batches
	games        float64
	sum, squares float64
}

// Games returns how many have been played.
func (t *Trial) Games() int { return int(t.games) }

// Drift returns what must be added to the position's stored value to give the true one.
func (t *Trial) Drift() float64 { return t.sum / t.games }

// Margin returns the 95% margin of Drift, after some dozens of games.
func (t *Trial) Margin() float64 {
	return 1.96 * math.Sqrt(max(t.squares-t.sum*t.Drift(), 0)/(t.games-1)/t.games)
}

// Play adds some games to each trial.
func (m Meter) Play(ctx context.Context, games int, trials ...*Trial) error {
	type job struct {
		trial  *Trial
		number int
		sums   []float64
	}
	var jobs []job
	for _, t := range trials {
		for left := games; left > 0; left -= batch {
			jobs = append(jobs, job{t, t.dealt, make([]float64, min(left, batch))})
			t.dealt++
		}
	}
	return parallel.Map(ctx, m.Threads, parallel.Count(0, len(jobs)),
		func(_ context.Context, i int) (j job, err error) {
			j = jobs[i]
			p := j.trial.Position
			sticks := seeded.Rand(m.Seed, uint32(p.Mine), uint32(p.Theirs), p.MineOff, p.TheirsOff, j.number)
			for game := 0; game < len(j.sums) && err == nil; game++ {
				j.sums[game], err = m.game(p, sticks)
			}
			return j, err
		},
		func(j job) error {
			for _, sum := range j.sums {
				j.trial.games++
				j.trial.sum += sum
				j.trial.squares += float64(sum * sum)
			}
			return nil
		})
}

// game returns the sum of the residuals along one game, for the side that throws in p.
func (m Meter) game(p senet.Position, sticks *rand.Rand) (sum float64, err error) {
	stored, err := m.Values(p)
	if err != nil {
		return 0, err
	}
	var step lookahead.Step
	side := p.Turn
	for throws, suspect := 0, longGame; throws < mostThrows && !p.Over() && (m.Beyond == nil || !m.Beyond(p)); throws++ {
		sign := 1.0
		if p.Turn != side {
			sign = -1
		}
		if throws == suspect {
			// Residuals would not show a wrong value here, since any value and its complement fit.
			if (game.Senet{Game: m.Rules, Position: p}).Trapped() {
				return sum + sign*(0.5-stored), nil
			}
			suspect *= 2
		}
		if err := m.Values.Fill(&step, m.Rules, p); errors.Is(err, ErrOutOfReach) {
			break
		} else if err != nil {
			return 0, err
		}
		sum += sign * (step.Mean() - stored)
		thrown := m.Rules.ThrowOf(sticks.Uint64())
		for _, throw := range step.Throws() {
			if throw.Throw == thrown {
				p, stored = step.Positions[throw.Best], step.Wins[throw.Best]
			}
		}
	}
	return sum, nil
}

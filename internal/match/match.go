// Package match plays games out: duels between two players, and rollouts of a position's
// moves. The same seed gives the same result on any number of threads.
package match

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/parallel"
	"github.com/senet/senet/internal/record"
	"github.com/senet/senet/internal/seeded"
)

// Options is what duels and rollouts have in common.
type Options struct {
	Games   int
	Seed    uint64
	Threads int
	// Progress, if not nil, is told how many games are done and how many at most there will be.
	Progress func(done, total int)
}

func (o Options) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// GradedGames is how many of a duel's games, the first ones, are checked against the
// tables. More would cost much and add little.
const GradedGames = 2000

// Duel is two players and the game between them.
type Duel struct {
	Players [2]Player
	Start   game.State
	Referee *engine.Engine             // grades the moves; nil for none
	Save    func(*record.Record) error // gets each game in order; nil for none
}

// played is one game of a duel.
type played struct {
	record  record.Record
	opener  int        // the player with the first side
	score   float64    // the first side's
	stopped bool       // at MaxTurns
	lost    [2]float64 // the chance given up by each side
	choices int        // moves that were not forced, in a game that was graded
	graded  int        // those that a table could judge
}

// Play plays the games in pairs on the same sticks, with the sides swapped for the second.
func (d Duel) Play(ctx context.Context, options Options) (*Result, error) {
	var sum tally
	err := parallel.Map(ctx, options.Threads, parallel.Count(0, options.Games),
		func(ctx context.Context, number int) (*played, error) { return d.playOne(ctx, options.Seed, number) },
		func(g *played) error {
			sum.add(g)
			options.report(sum.games, options.Games)
			if d.Save == nil {
				return nil
			}
			return d.Save(&g.record)
		})
	if err != nil {
		return nil, err
	}
	result := sum.result()
	result.Rules, result.Seed = d.Start.Rules(), options.Seed
	result.Players = [2]string{d.Players[0].Name, d.Players[1].Name}
	return result, nil
}

func (d Duel) playOne(ctx context.Context, seed uint64, number int) (*played, error) {
	g := &played{opener: number % 2}
	seats := [2]Player{d.Players[g.opener], d.Players[1-g.opener]}
	g.record = record.Record{Start: d.Start, Players: [2]string{seats[0].Name, seats[1].Name}}
	throws, rng := newSticks(seed, number/2), seeded.Rand(seed, "choices", number)

	state := d.Start
	for state.Step() != game.Over && len(g.record.Turns) < MaxTurns {
		var turn game.Turn
		for i := range turn {
			var err error
			if state.Step() == game.Throw {
				turn[i] = throws.throw(state)
			} else if turn[i], err = seats[state.Actor()].Choose(ctx, state, rng); err != nil {
				return nil, err
			}
			if d.Referee != nil && number < GradedGames && state.Step() == game.Move {
				if err := g.grade(ctx, d.Referee, state, turn[i]); err != nil {
					return nil, err
				}
			}
			state = state.Apply(turn[i])
		}
		g.record.Turns = append(g.record.Turns, turn)
	}
	g.score, g.stopped = 0.5, state.Step() != game.Over
	if !g.stopped {
		g.score = state.Score(game.First)
	}
	return g, nil
}

// grade adds what a move gives up, if there was a choice and a table can tell.
func (g *played) grade(ctx context.Context, referee *engine.Engine, state game.State, action game.Action) error {
	if len(state.Actions()) == 1 {
		return nil
	}
	g.choices++
	if solved, err := referee.Solved(state); !solved || err != nil {
		return err
	}
	analysis, err := referee.Analyze(ctx, state, engine.Limits{Depth: 1})
	if err != nil {
		return err
	}
	g.graded++
	for _, move := range analysis.Throws[0].Moves {
		if move.Action == action {
			g.lost[state.Actor()] += move.Loss
		}
	}
	return nil
}

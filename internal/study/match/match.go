// Package match plays games out: duels between two players, and rollouts of a position's
// moves. The same seed gives the same result on any number of threads.
package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/text/record"
)

// Options is what duels and rollouts have in common.
type Options struct {
	Games   int
	Seed    uint64
	Threads int
	// Progress, if not nil, is told how many games are done and how many at most there will be.
	Progress func(done, total int)
	// Share, if not nil, lets Rounds stop short of Games. It says how much of the work is done, given
	// the whole rounds and the throws so far.
	Share func(rounds, throws int) float64
}

func (o Options) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// Duel is two players and the game between them.
type Duel struct {
	Players [2]Player
	Start   game.State
	Referee *engine.Engine             // grades the moves; nil for none
	Save    func(*record.Record) error // gets each game in order; nil for none
}

// Game is one game of a duel.
type Game struct {
	record.Record
	Score   float64 // the first side's
	Stopped bool    // at MaxTurns

	LostThrows, Swaps, Water int

	opener  int        // the player with the first side
	lost    [2]float64 // the chance given up by each side
	choices int        // moves that were not forced, if there is a referee
	graded  int        // those that a table could judge
}

// Moves counts both sides' turns, but for lost throws.
func (g *Game) Moves() int { return len(g.Turns) - g.LostThrows }

// Play plays the games in pairs, with the sides swapped for the second. A pair shares its
// sticks, unless that would make it one game played twice. If the duel is cut short after
// some games, their Result comes with the error.
func (d Duel) Play(ctx context.Context, options Options) (*Result, error) {
	alike, err := d.playAlike(ctx, options)
	if err != nil {
		return nil, err
	}
	sharing := 2
	if alike {
		sharing = 1
	}
	if d.Players[0].Serial || d.Players[1].Serial {
		options.Threads = 1
	}
	var sum tally
	cutShort := parallel.Map(ctx, options.Threads, parallel.Count(0, options.Games),
		func(ctx context.Context, number int) (*Game, error) {
			return d.playOne(ctx, options.Seed, number, number/sharing)
		},
		func(g *Game) error {
			sum.add(g)
			options.report(sum.games, options.Games)
			if d.Save == nil {
				return nil
			}
			return d.Save(&g.Record)
		})
	if cutShort != nil && sum.games == 0 {
		return nil, cutShort
	}
	result := sum.result()
	if result.Games < options.Games {
		result.Partial, result.PlannedGames = true, options.Games
	}
	result.Rules, result.Seed, result.Paired = d.Start.Rules(), options.Seed, !alike
	result.Players = [2]string{d.Players[0].Name, d.Players[1].Name}
	for _, player := range d.Players {
		borrowed, err := engines.BorrowedByHard(ctx, player.networked, d.Start)
		if err != nil {
			return nil, err
		}
		result.Network = cmp.Or(result.Network, borrowed)
	}
	return result, cutShort
}

// trialPairs is the most pairs that playAlike tries.
const trialPairs = 4

// playAlike reports whether swapping the sides changes no move of some trial games. Names
// cannot tell: a player goes by several, and one that draws lots differs from itself.
func (d Duel) playAlike(ctx context.Context, options Options) (bool, error) {
	d.Referee = nil
	pairs := min(options.Games/2, trialPairs)
	for pair := range pairs {
		var turns [2][]game.Turn
		for i := range turns {
			g, err := d.playOne(ctx, options.Seed, 2*pair+i, -1-pair) // on sticks that no counted game has
			if err != nil {
				return false, err
			}
			turns[i] = g.Turns
		}
		if !slices.Equal(turns[0], turns[1]) {
			return false, nil
		}
	}
	return pairs > 0, nil
}

// Game plays the game with a number, on sticks of its own.
func (d Duel) Game(ctx context.Context, seed uint64, number int) (*Game, error) {
	return d.playOne(ctx, seed, number, number)
}

// playOne plays the game with a number, on the sticks with another.
func (d Duel) playOne(ctx context.Context, seed uint64, number, deal int) (*Game, error) {
	g := &Game{opener: number % 2}
	seats := [2]Player{d.Players[g.opener], d.Players[1-g.opener]}
	g.Record = record.Record{Start: d.Start, Players: [2]string{seats[0].Name, seats[1].Name}}
	throws, rng := newSticks(seed, deal), seeded.Rand(seed, "choices", number)

	state := d.Start
	for state.Step() != game.Over && len(g.Turns) < MaxTurns {
		var turn game.Turn
		for i := range turn {
			var err error
			if state.Step() == game.Throw {
				turn[i] = throws.throw(state)
			} else if turn[i], err = seats[state.Actor()].Choose(ctx, state, rng); err != nil {
				return nil, err
			}
			if d.Referee != nil && state.Step() == game.Move {
				if err := g.grade(ctx, d.Referee, state, turn[i]); err != nil {
					return nil, err
				}
			}
			g.count(state.Events(turn[i]))
			state = state.Apply(turn[i])
		}
		g.Turns = append(g.Turns, turn)
	}
	g.Score, g.Stopped = 0.5, state.Step() != game.Over
	if !g.Stopped {
		g.Score = state.Score(game.First)
	}
	return g, nil
}

func (g *Game) count(events game.Events) {
	if events.LostThrow {
		g.LostThrows++
	}
	if events.Hit {
		g.Swaps++
	}
	if events.Water {
		g.Water++
	}
}

// grade adds what a move gives up, if there was a choice and a table can tell.
func (g *Game) grade(ctx context.Context, referee *engine.Engine, state game.State, action game.Action) error {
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

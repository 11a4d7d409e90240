// Package duel plays matches in any lookahead.Game, with no search. They tell how a network that has just
// been trained plays, in rules that the engine may not know. The same seed gives the same result on any number of threads.
package duel

import (
	"context"
	"math/rand/v2"
	"sync/atomic"

	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/spread"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// maxThrows is the length at which a game is stopped as a draw.
const maxThrows = 2000

// An Arena is where matches are played.
type Arena struct {
	Game lookahead.Game
	// Rules are the Game's, or the nearest to them.
	Rules   senet.Rules
	Seed    uint64
	Threads int
	// Progress, unless nil, is told how many of a match's games are over. It is called from many goroutines.
	Progress func(match string, done, games int)
}

// A Result is the first player's.
type Result struct {
	Games  int     `json:"games"`
	Win    float64 `json:"win"`    // its share, with a draw as half
	Margin float64 `json:"margin"` // at 95%
	Moves  float64 `json:"moves"`  // in a game, by both sides
}

// A match is two players, and how many pairs of games they play. Each takes each side in a pair, on the same throws.
type match struct {
	name    string
	players [2]Player
	pairs   int
	deal    string // matches with the same one have the same throws
	// referee, unless nil, takes the luck of the throws out of each result. Its mean is 0, whatever the network.
	referee *nn.Network
}

func (a Arena) play(ctx context.Context, m match) (Result, error) {
	var done atomic.Int64
	tables := make([]*table, a.Threads)
	games := make([]ending, 2*m.pairs)
	err := lookahead.Together(ctx, a.Game, a.Threads, len(games), func(thread, number int, g lookahead.Game) (err error) {
		if tables[thread] == nil {
			tables[thread] = &table{rules: a.Rules, movers: [2]Mover{m.players[0](), m.players[1]()}}
			if m.referee != nil {
				tables[thread].referee = m.referee.NewEvaluatorFor(a.Rules)
			}
		}
		lots := [2]*rand.Rand{seeded.Rand(a.Seed, m.deal, "cones", number/2), seeded.Rand(a.Seed, m.deal, "spools", number/2)}
		games[number], err = tables[thread].play(ctx, g, senet.Side(number%2), lots, seeded.Rand(a.Seed, m.deal, "choices", number))
		if a.Progress != nil && err == nil {
			a.Progress(m.name, int(done.Add(1)), len(games))
		}
		return err
	})
	var pairs spread.Sample
	var total ending
	for i := 0; i < len(games); i += 2 {
		pairs.Add((games[i].score + games[i+1].score) / 2)
		total = ending{total.score + games[i].score + games[i+1].score, total.throws + games[i].throws + games[i+1].throws}
	}
	result := Result{Games: len(games), Win: total.score / float64(len(games)), Moves: float64(total.throws) / float64(len(games))}
	if m.referee == nil { // a short run of like results must not pass for certainty
		pairs.Add(0)
		pairs.Add(1)
	}
	result.Margin = pairs.Margin()
	return result, err
}

// A table is what the games of one thread share.
type table struct {
	rules   senet.Rules
	movers  [2]Mover
	referee *nn.Evaluator
}

type ending struct {
	score  float64 // the first player's
	throws int
}

// play plays a game in which the first player has some side.
func (t *table) play(ctx context.Context, g lookahead.Game, first senet.Side, lots [2]*rand.Rand, random *rand.Rand) (e ending, err error) {
	at, outcomes := []senet.Position{g.Start()}, make([]lookahead.Outcomes, 1)
	now := &outcomes[0]
	var wins []float64
	for ; !at[0].Over(); e.throws++ {
		if e.throws == maxThrows {
			e.score += 0.5
			return e, nil
		}
		if err := g.Expand(ctx, at, outcomes); err != nil {
			return e, err
		}
		throw := now.Draw(lots[now.Turn].Float64())
		if t.referee != nil {
			wins = t.referee.ValuesReusing(now.Positions, wins)
			e.score -= lookahead.For(first, at[0], now.Best(throw, wins)) - lookahead.For(first, at[0], now.Mean(wins))
		}
		choices := now.Choices(throw)
		if at[0] = choices[0]; len(choices) > 1 {
			at[0] = choices[t.movers[now.Turn^first](now.Turn, choices, random)]
		}
	}
	e.score += t.rules.Score(at[0].For(first))
	return e, nil
}

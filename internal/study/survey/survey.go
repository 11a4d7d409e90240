// Package survey says of a rule set how fair it is, how long it lasts and how much skill counts.
package survey

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/senet"
)

// Result marshals to the object that `solve survey --json` prints. A draw counts as half a win,
// and margins are at 95%.
type Result struct {
	Rules game.Rules `json:"rules"`
	// Exact says that the tables are whole, so that play was perfect. Otherwise a network stood
	// in for them, and the margins do not cover its mistakes.
	Exact bool `json:"exact"`

	OpenerWin    float64 `json:"opener_win"`
	OpenerMargin float64 `json:"opener_margin"`
	OpenerExact  bool    `json:"opener_exact"` // from the tables or a book

	// Moves is the mean of a game, both sides together, with lost throws left out.
	Moves       float64 `json:"moves"`
	MovesMargin float64 `json:"moves_margin"`

	// PerfectBeatsRandom is best play's share against random moves, opening half of the games.
	PerfectBeatsRandom       float64 `json:"perfect_beats_random"`
	PerfectBeatsRandomMargin float64 `json:"perfect_beats_random_margin"`

	Games   int    `json:"games"`
	Seed    uint64 `json:"seed"`
	Network string `json:"network,omitempty"` // that stood in, if it is borrowed
}

// Name returns the rule set's name if it has one, and else its spelling.
func (r Result) Name() string {
	for _, name := range senet.Names() {
		if named, err := game.ParseRules(name.Name); err == nil && named == r.Rules {
			return name.Name
		}
	}
	return r.Rules.String()
}

// rolloutShare is how many games of a match there are for each that estimates the opener's
// chance. Those cost more, and have their luck cancelled.
const rolloutShare = 5

// Of surveys an engine's rule set, with options.Games in each of two matches.
func Of(ctx context.Context, e *engine.Engine, options match.Options) (r Result, err error) {
	start := e.Rules().Start()
	r = Result{Rules: e.Rules(), Games: options.Games, Seed: options.Seed}
	if r.Exact, err = e.Solved(start); err != nil {
		return r, err
	}
	player := engine.Player{Level: engine.Perfect}
	if !r.Exact {
		player = engine.Player{Level: engine.Hard, Limits: engine.Limits{Depth: 1}, Patient: true}
	}
	best, random := match.Computer("best", e, player), match.Computer("random", e, engine.Player{Level: engine.Random})

	opener, err := e.Value(ctx, start, engine.Limits{Depth: 1})
	if err != nil {
		return r, err
	}
	r.OpenerWin, r.OpenerExact = opener.Win, opener.Exact
	rollouts := 0
	if !opener.Exact {
		rollouts = options.Games / rolloutShare
	}
	// stage returns the options for some of the games, given how many come before them.
	stage := func(before, games int) match.Options {
		return match.Options{Games: games, Seed: options.Seed, Threads: options.Threads, Progress: func(done, _ int) {
			if options.Progress != nil {
				options.Progress(before+done, 2*options.Games+rollouts)
			}
		}}
	}

	even, err := match.Duel{Players: [2]match.Player{best, best}, Start: start}.Play(ctx, stage(0, options.Games))
	if err != nil {
		return r, err
	}
	r.Moves, r.MovesMargin, r.Network = even.Moves, even.MovesMargin, even.Network

	uneven, err := match.Duel{Players: [2]match.Player{best, random}, Start: start}.Play(ctx, stage(options.Games, options.Games))
	if err != nil {
		return r, err
	}
	r.PerfectBeatsRandom, r.PerfectBeatsRandomMargin = uneven.Win, uneven.Margin

	if rollouts > 0 {
		estimates, err := match.Estimates(ctx, e, []game.State{start}, stage(2*options.Games, rollouts))
		if err != nil {
			return r, err
		}
		r.OpenerWin, r.OpenerMargin = estimates[0].Win, estimates[0].Margin
	}
	return r, nil
}

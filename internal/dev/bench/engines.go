package main

import (
	"cmp"
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/record"
)

var errPartial = badinput.Errorf("--db must hold the whole game")

// networkAlone plays with no search.
var networkAlone = engine.Player{Limits: engine.Limits{Depth: 1}, Patient: true}

// bare opens an engine with no database and no book.
func (b *bench) bare(threads int) (*engine.Engine, error) {
	return engine.Open(engine.Options{Rules: b.Rules, Net: b.Net, NoBook: true, Threads: threads})
}

// wholeGame opens an engine on --db, or returns errPartial.
func (b *bench) wholeGame() (*engine.Engine, error) {
	e, err := engine.Open(engine.Options{Rules: b.Rules, DB: b.DB})
	if err != nil {
		return nil, err
	}
	if solved, err := e.Solved(b.Rules.Start()); !solved {
		return nil, cmp.Or(err, e.Close(), errPartial)
	}
	return e, nil
}

// selfPlay plays whole games until they have at least count turns, and returns the state
// before each.
func selfPlay(ctx context.Context, e *engine.Engine, player engine.Player, count int) (states []game.State, games int, err error) {
	computer := match.Computer("", e, player)
	duel := match.Duel{Players: [2]match.Player{computer, computer}, Start: e.Rules().Start(), Save: func(r *record.Record) error {
		for state := range r.Played() {
			states = append(states, state)
		}
		return nil
	}}
	for ; len(states) < count && err == nil; games++ {
		_, err = duel.Play(ctx, match.Options{Games: 1, Seed: uint64(games)})
	}
	return states, games, err
}

package engine_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestPickAmongTheLegalMovesIsChoose(t *testing.T) {
	players := []engine.Player{
		{}, {Noise: 0.5}, {Limits: engine.Limits{Depth: 2}},
		{Level: engine.Random}, {Level: engine.Easy}, {Level: engine.Medium}, {Level: engine.Positional},
	}
	for _, name := range []string{"standard,pieces=4", "bell"} {
		rules := must.Get(game.ParseRules(name))
		e := must.Get(engine.Open(engine.Options{Rules: rules}))
		defer e.Close()
		sticks := rand.New(rand.NewPCG(1, 2))
		for state := rules.Start(); state.Step() != game.Over; {
			state = state.Apply(rules.ThrowOf(sticks.Uint64()))
			var results []game.State
			for _, action := range state.Actions() {
				results = append(results, state.Apply(action))
			}
			seed := sticks.Uint64()
			for _, player := range players {
				chosen := must.Get(e.Choose(t.Context(), state, player, rand.New(rand.NewPCG(seed, 0))))
				picked := must.Get(e.Pick(t.Context(), state.Actor(), results, player, rand.New(rand.NewPCG(seed, 0))))
				if got := state.Actions()[picked]; got != chosen {
					t.Fatalf("%s, %s, %+v: picked %s, but chose %s", rules, state, player, got, chosen)
				}
			}
			state = results[sticks.IntN(len(results))]
		}
	}
}

func TestPickNamesWhatItRefuses(t *testing.T) {
	e := must.Get(engine.Open(engine.Options{}))
	defer e.Close()
	start := e.Rules().Start()
	for want, c := range map[string]struct {
		side   game.Side
		states []game.State
	}{
		"not 0":                              {game.First, nil},
		"side 2":                             {2, []game.State{start}},
		"position 1: a state must be":        {game.First, []game.State{start, nil}},
		"position 0: the sticks are already": {game.First, []game.State{start.Apply(game.Action{Number: 2})}},
	} {
		if _, err := e.Pick(t.Context(), c.side, c.states, engine.Player{}, nil); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want bad input that says %q", err, want)
		}
	}
}

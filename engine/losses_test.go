package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestLossesAreThoseOfAnalyze(t *testing.T) {
	e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules("pieces=3"))}))
	defer e.Close()
	limits, sticks, kinds := engine.Limits{Depth: 1}, rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for state := e.Rules().Start(); state.Step() != game.Over; {
		state = state.Apply(e.Rules().ThrowOf(sticks.Uint64()))
		choices := must.Get(e.Analyze(t.Context(), state, limits)).Choices
		allExact := true
		for _, c := range choices {
			allExact = allExact && c.Exact
		}
		losses, exact, err := e.Losses(t.Context(), state, limits)
		for _, c := range choices {
			if err != nil || losses[slices.Index(state.Actions(), c.Action)] != c.Loss || exact != (allExact || len(choices) == 1) {
				t.Fatalf("%s: got %v, %v, %v, want %+v", state, losses, exact, err, c)
			}
			if c.Loss > 0 {
				kinds[exact]++
			}
		}
		state = state.Apply(choices[0].Action)
	}
	if len(kinds) != 2 {
		t.Errorf("losses, by whether they were exact: %v", kinds)
	}
	if _, _, err := e.Losses(t.Context(), e.Rules().Start(), limits); !errors.Is(err, game.ErrBadInput) {
		t.Errorf("before a throw: %v", err)
	}
}

package engine_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestLossIsThatOfAnalyze(t *testing.T) {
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
		for _, c := range choices {
			loss, exact, err := e.Loss(t.Context(), state, c.Action, limits)
			if err != nil || loss != c.Loss || exact != (allExact || len(choices) == 1) {
				t.Fatalf("%s, %s: got %v, %v, %v, want %+v", state, c.Move, loss, exact, err, c)
			}
			if loss > 0 {
				kinds[exact]++
			}
		}
		state = state.Apply(choices[0].Action)
	}
	if len(kinds) != 2 {
		t.Errorf("losses, by whether they were exact: %v", kinds)
	}
	start := e.Rules().Start()
	for _, state := range []game.State{start, start.Apply(game.Action{Number: 1})} {
		if _, _, err := e.Loss(t.Context(), state, game.Action{}, limits); !errors.Is(err, game.ErrBadInput) {
			t.Errorf("a pass at step %s: %v", state.Step(), err)
		}
	}
}

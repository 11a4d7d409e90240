package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
)

func TestEveryLevelRanksTheLegalMovesUnderAnyRules(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 30 {
		rules := family.Rules(random, "pieces=7")
		e := must.Get(engine.Open(engine.Options{Rules: game.FromSenet(rules), Threads: 1}))
		for range 10 {
			state := game.Senet{Game: rules, Position: family.Position(random, rules)}
			if state.Position.Occupied().Count() < 9 { // so that no search reaches an endgame, which is slow to solve
				continue
			}
			checkShape(t, state, must.Get(e.Analyze(t.Context(), state, engine.Limits{Depth: 2})))
			thrown := state.Apply(e.Rules().ThrowOf(random.Uint64()))
			for _, level := range engine.Levels()[:5] {
				if action := must.Get(e.Choose(t.Context(), thrown, engine.Player{Level: level}, random)); !slices.Contains(thrown.Actions(), action) {
					t.Errorf("%s: %s plays %s in %s", rules, level, action, state)
				}
			}
		}
	}
}

func TestNoLevelTakesTheWaterForProgress(t *testing.T) {
	for _, rules := range []string{"kendall", "water=stay"} {
		e := open(rules)
		for _, level := range []engine.Level{engine.Medium, engine.Positional, engine.Hard} {
			choose := func(position string, throw int) string {
				return must.Get(e.Choose(t.Context(), at(e, position, throw), engine.Player{Level: level}, nil)).String()
			}
			if move := choose("3,8,20,26/5,12,17,22 c", 1); move == "26-27" {
				t.Errorf("%s: %s walks into the water", rules, level)
			}
			if move := choose("3,8,20,27/5,6,17,22 c", 2); move != "27-15" {
				t.Errorf("%s: %s plays %s in the water", rules, level, move)
			}
		}
	}
}

func TestABorrowedNetworkIsNamedWithItsEstimates(t *testing.T) {
	for rules, want := range map[string]string{
		"standard": "", "evens-first": "", "common": "", "kendall": "", "bell": "", "mehen": "", "enemy-blockade,backward": "",
		"blank=6": "general", "pieces=3": "general", "kendall,pieces=5": "general",
	} {
		e := open(rules)
		start := e.Rules().Start()
		analysis := must.Get(e.Analyze(t.Context(), start, engine.Limits{Depth: 1}))
		if e.BorrowedNetwork() != want || analysis.Network != want {
			t.Errorf("%s names %q and %q, want %q", rules, e.BorrowedNetwork(), analysis.Network, want)
		}
	}
	e := open("safe=28")
	exact := must.Get(e.Analyze(t.Context(), at(e, "26/30 c", 0), engine.Limits{}))
	raced := must.Get(e.Rank(t.Context(), e.Rules().Start(), engine.Player{Level: engine.Medium}, nil))
	if exact.Network != "" || raced.Network != "" {
		t.Errorf("values that are not the network's name %q and %q", exact.Network, raced.Network)
	}
}

func TestHardLooksAgainAtAMoveThatOnlyTheGeneralNetworkPutsAPointBehind(t *testing.T) {
	lead := func(a *engine.Analysis) float64 {
		moves := a.Throws[0].Moves
		return moves[0].Win - moves[min(1, len(moves)-1)].Win
	}
	for name, want := range map[string]bool{"standard": false, "blank=6": true} {
		e, random := open(name), rand.New(rand.NewPCG(1, 2))
		rules, _ := e.Rules().Senet()
		for found := 0; found < 5; {
			state := game.Senet{Game: rules, Position: family.Position(random, rules)}
			if state.Position.Occupied().Count() < 9 {
				continue
			}
			thrown := state.Apply(game.Action{Number: 2})
			first := lead(must.Get(e.Analyze(t.Context(), thrown, engine.Limits{Depth: 1})))
			if first < 0.006 || first > 0.019 {
				continue
			}
			found++
			last := lead(must.Get(e.Rank(t.Context(), thrown, engine.Player{Level: engine.Hard}, nil)))
			if looked := first != last; looked != want {
				t.Errorf("%s: in %s the best move's lead goes from %v to %v", name, thrown, first, last)
			}
		}
	}
}

// Here a side can keep a blockade for ever, while its spare pieces go round by the water.
func TestHardLetsAPennedSideGo(t *testing.T) {
	e, random := open("jequier"), rand.New(rand.NewPCG(1, 2))
	for range 4 {
		state := at(e, "6,7,8,15,20/1,2,3,4,5 c", 0)
		for throws := 0; state.(game.Senet).Position.Occupied().Count() == 10; throws++ {
			if throws == 1500 {
				t.Fatalf("no piece is off after %d throws, in %s", throws, state)
			}
			level := [...]engine.Level{engine.Hard, engine.Random}[state.Actor()]
			state = state.Apply(e.Rules().ThrowOf(random.Uint64()))
			state = state.Apply(must.Get(e.Choose(t.Context(), state, engine.Player{Level: level}, random)))
		}
	}
}

package duel

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

func arenaOf(text string, threads int) Arena {
	rules := must.Get(senet.ParseRules(text))
	return Arena{Game: lookahead.Under(rules), Rules: rules, Seed: 1, Threads: threads}
}

func TestTheLevelsPlayAsInTheEngineOnAnyThreads(t *testing.T) {
	m := match{players: [2]Player{positional(senet.Rules{}), random}, pairs: 500}
	one, three := must.Get(arenaOf("standard", 1).play(t.Context(), m)), must.Get(arenaOf("standard", 3).play(t.Context(), m))
	if one != three || math.Abs(one.Win-0.719) > one.Margin || one.Margin > 0.03 { // docs/benchmarks.md has the engine's share
		t.Errorf("got %+v and %+v", one, three)
	}
}

func TestAComparisonTellsTheBetterNetworkWithLittleLuck(t *testing.T) {
	a := arenaOf("standard", 2)
	good, untrained := nn.Shipped(a.Rules), nn.Random(a.Rules, []int{64}, rand.New(rand.NewPCG(1, 1)))
	if r := must.Get(a.Compare(t.Context(), good, good, 0)); math.Abs(r.Win-0.5) > 1e-9 {
		t.Errorf("against itself: %+v", r)
	}
	if r := must.Get(a.Compare(t.Context(), good, nn.Shipped(must.Get(senet.ParseRules("common"))), 0)); r.Win-r.Margin <= 0.5 || r.Margin > 0.02 {
		t.Errorf("against one for other rules: %+v", r)
	}
	if r := must.Get(a.Compare(t.Context(), untrained, good, 0)); r.Win+r.Margin >= 0.5 {
		t.Errorf("an untrained one: %+v", r)
	}
}

func TestAnOpponentPressesOnlyAsHardAsItsGameNeeds(t *testing.T) {
	for text, gentle := range map[string]bool{"standard": true, "jequier": false} {
		a := arenaOf(text, 2)
		if share := must.Get(a.Tune(t.Context(), nn.Shipped(a.Rules), 2000)); (share == race.Slight) != gentle {
			t.Errorf("%s: the share is %v", text, share)
		}
	}
}

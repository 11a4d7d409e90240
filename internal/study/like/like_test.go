package like

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

var drawn = flag.Int("drawn", 6, "how many rule sets to draw")

// sameMoves looks for a difference in more positions than Identify does.
func sameMoves(a, b senet.Rules, random *rand.Rand) bool {
	for range 200_000 {
		at := []senet.Position{family.Position(random, a)}
		left, right := must.Get(ask(context.Background(), lookahead.Under(a), at)), must.Get(ask(context.Background(), lookahead.Under(b), at))
		if !slices.Equal(left[0].throws, right[0].throws) {
			return false
		}
	}
	return a.Start() == b.Start()
}

func TestANamedRuleSetIsFoundByItsName(t *testing.T) {
	for _, name := range []string{"standard", "common", "kendall", "jequier", "seven,die=6,again=6,exposed=all"} {
		rules := must.Get(senet.ParseRules(name))
		n := must.Get(Identify(t.Context(), lookahead.Under(rules)))
		if n.Rules != rules || n.Agreement != 1 || !n.SameStart || len(n.Examples) > 0 {
			t.Errorf("%s: got %+v", name, n)
		}
	}
}

func TestARuleSetDrawnAtRandomIsFoundExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range *drawn {
		rules := family.Rules(random)
		n := must.Get(Identify(t.Context(), lookahead.Under(rules)))
		if n.Rules != rules {
			t.Logf("%s is taken for\n%s", rules, n.Rules)
		}
		if n.Agreement != 1 || n.Rules != rules && !sameMoves(rules, n.Rules, rand.New(rand.NewPCG(3, 4))) {
			t.Errorf("%s: got %+v", rules, n)
		}
	}
}

// respelt is a game whose outcomes are changed.
type respelt struct {
	lookahead.Game
	change func(senet.Position, *lookahead.Outcomes)
}

func (g respelt) Expand(ctx context.Context, positions []senet.Position, outcomes []lookahead.Outcomes) error {
	err := g.Game.Expand(ctx, positions, outcomes)
	for i, p := range positions {
		g.change(p, &outcomes[i])
	}
	return err
}

func TestTheOrderAndTheSplittingOfThrowsMakeNoDifference(t *testing.T) {
	rules := must.Get(senet.ParseRules("common,odds=3+5+2+2+0+1"))
	n := must.Get(Identify(t.Context(), respelt{lookahead.Under(rules), func(_ senet.Position, o *lookahead.Outcomes) {
		o.Throws[0].Odds /= 2
		o.Throws = append(o.Throws, o.Throws[0])
		slices.Reverse(o.Throws)
	}}))
	if n.Rules != rules || n.Agreement != 1 {
		t.Errorf("got %+v", n)
	}
}

func TestAHouseRuleLowersTheAgreementAndIsShown(t *testing.T) {
	rules := must.Get(senet.ParseRules("common"))
	n := must.Get(Identify(t.Context(), respelt{lookahead.Under(rules), func(p senet.Position, o *lookahead.Outcomes) {
		if p.Mine.Has(20) { // a side with a piece there must play a 2 with its rearmost
			for two, i := o.Throws[1], o.Throws[1].First; i < two.End; i++ {
				o.Positions[i] = o.Positions[two.First]
			}
		}
	}}))
	if n.Rules != rules || n.Agreement < 0.9 || n.Agreement > 0.99 || len(n.Examples) != mostExamples {
		t.Fatalf("got %+v", n)
	}
	for _, e := range n.Examples {
		if !must.Get(rules.ParsePosition(e.Position)).Mine.Has(20) || len(e.OnlyProgram) != 0 || len(e.OnlyRules) == 0 {
			t.Errorf("the example %+v", e)
		}
	}
}

func TestAGameInWhichNothingMovesHasANearestToo(t *testing.T) {
	n := must.Get(Identify(t.Context(), respelt{lookahead.Under(senet.Rules{}), func(p senet.Position, o *lookahead.Outcomes) {
		o.Throws, o.Positions = []lookahead.Throw{{Odds: 1, End: 1}}, []senet.Position{p.Passed()}
	}}))
	if n.Agreement > 0.9 || len(n.Examples) == 0 {
		t.Errorf("got %+v", n)
	}
}

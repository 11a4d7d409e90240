package train

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

func playerUnder(rules senet.Rules, network *nn.Network, tables Tables) *player {
	a := assignment{game: lookahead.Under(rules), setting: nn.NewSetting(rules), tables: tables, throws: maxThrows}
	return &player{assignment: a, evaluator: network.NewEvaluatorFor(rules)}
}

func TestSelfPlayGivesPossibleLessonsUnderAnyRules(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		rules := family.Rules(random)
		network := nn.Random(rules, []int{64}, random)
		for _, number := range []uint64{0, 3, 7, 15} { // one of each style
			lessons, _, err := playerUnder(rules, network, nil).play(t.Context(), 1, number)
			if err != nil || len(lessons) == 0 || len(lessons) > maxThrows {
				t.Fatalf("%s: %d lessons, %v", rules, len(lessons), err)
			}
			for _, l := range lessons {
				if !l.possible(rules) {
					t.Fatalf("%s: the lesson %+v", rules, l)
				}
			}
		}
	}
}

func TestAMoveOfSeveralThrowsIsJudgedByTheOneThrown(t *testing.T) {
	rules := must.Get(senet.ParseRules("exit=any"))
	pl := playerUnder(rules, nn.Shipped(rules), func(senet.Position) (float64, bool, error) { return 0.75, true, nil })
	p := must.Get(rules.ParsePosition("5/29,30 s"))
	if err := pl.enter(t.Context(), p); err != nil {
		t.Fatal(err)
	}
	for throw, want := range map[senet.Throw]float32{3: 0.25, 4: 0.75} {
		v := must.Get(pl.judge(t.Context(), p.Turn, pl.now.Choices(pl.now.Throws[throw-1]), new(Score)))
		if len(v.options) != 2 || v.options[0].Target != want || v.options[1].Target != want || v.options[0].again() != (throw == 4) {
			t.Errorf("a %d has the options %v, want targets of %v", throw, v.options, want)
		}
	}
}

func TestOfVeryManyChoicesTheFavouritesAreJudged(t *testing.T) {
	var rules senet.Rules
	pl, random := playerUnder(rules, nn.Shipped(rules), nil), rand.New(rand.NewPCG(1, 1))
	for range lookaheadPositions {
		pl.now.Positions = append(pl.now.Positions, family.Position(random, rules))
	}
	worth := func(p senet.Position) float64 { return lookahead.For(senet.Spools, p, pl.evaluator.Value(p)) }
	sorted := slices.SortedFunc(slices.Values(pl.now.Positions), func(a, b senet.Position) int { return cmp.Compare(worth(b), worth(a)) })
	if got := pl.contenders(senet.Spools, slices.Clone(pl.now.Positions), 2, false); !slices.Equal(got, sorted[:2]) {
		t.Errorf("got %v, want %v", got, sorted[:2])
	}
	if got := pl.contenders(senet.Spools, slices.Clone(pl.now.Positions), 2, true); !slices.Equal(got, []senet.Position{pl.now.Positions[0], sorted[0]}) {
		t.Errorf("keeping the first: got %v", got)
	}
	if got := pl.contenders(senet.Spools, slices.Clone(pl.now.Positions), 1, false); !slices.Equal(got, sorted[:1]) {
		t.Errorf("one alone: got %v, want %v", got, sorted[0])
	}
}

// With the true chances alone, most games of jequier outlast patience, and some maxThrows.
func TestAGameThatHasStalledIsPressedToItsEnd(t *testing.T) {
	rules := must.Get(senet.ParseRules("jequier"))
	stalled := 0
	for number := range uint64(6) {
		lessons, _, err := playerUnder(rules, nn.Shipped(rules), nil).play(t.Context(), 1, styles*number)
		if err != nil || len(lessons) >= maxThrows {
			t.Fatalf("%d lessons, %v", len(lessons), err)
		}
		if len(lessons) > patience {
			stalled++
		}
	}
	if stalled == 0 {
		t.Error("no game came to be pressed")
	}
}

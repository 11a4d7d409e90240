package train

import (
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

func TestSelfPlayGivesPossibleLessonsUnderAnyRules(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		rules := family.Rules(random)
		pl := &player{evaluator: nn.Random(rules, []int{64}, random).NewEvaluator()}
		for _, number := range []uint64{0, 7, 15} { // one of each style
			lessons, _, err := pl.play(t.Context(), assignment{setting: nn.NewSetting(rules), tables: noTables, throws: maxThrows}, 1, number)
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
	throwerWins := func(senet.Position) (float64, bool, error) { return 0.75, true, nil }
	pl := &player{rules: rules, assignment: assignment{tables: throwerWins}, evaluator: nn.Shipped(rules).NewEvaluatorFor(rules)}
	p := must.Get(rules.ParsePosition("29,30/5 c"))
	for throw, want := range map[senet.Throw]float32{3: 0.25, 4: 0.75} {
		if v := pl.judge(p, throw, false, new(Score)); v.moves != 2 || v.Targets[0] != want || v.Targets[1] != want {
			t.Errorf("a %d has the targets %v, want %v", throw, v.Targets[:v.moves], want)
		}
	}
}

func TestOnlyAFallInAStalledGamePaysTheToll(t *testing.T) {
	rules := must.Get(senet.ParseRules("jequier"))
	pl := &player{rules: rules, assignment: assignment{tables: noTables}, evaluator: nn.Shipped(rules).NewEvaluatorFor(rules)}
	p := must.Get(rules.ParsePosition("8,9,10,25/7,29 c"))
	free, stalled := pl.judge(p, 2, false, new(Score)), pl.judge(p, 2, true, new(Score))
	for i, m := range rules.AppendMoves(nil, p, 2) {
		if paid := stalled.Targets[i] < free.Targets[i]; paid != (m.From == 25) {
			t.Errorf("%v has the target %v, and %v when play has stalled", m, free.Targets[i], stalled.Targets[i])
		}
	}
}

func TestPlayStallsUntilAPieceGetsFurtherOrLeaves(t *testing.T) {
	rules := must.Get(senet.ParseRules("jequier"))
	for _, next := range []string{"8,9,10,26/7,29 c", "8,9,10,12/7 c"} {
		var watch stallWatch
		p := must.Get(rules.ParsePosition("8,9,10,25/7,29 c"))
		for throw := range patience + 2 {
			if got := watch.stalled(p); got != (throw > patience) {
				t.Fatalf("stalled is %t at throw %d", got, throw)
			}
		}
		if watch.stalled(must.Get(rules.ParsePosition(next))) {
			t.Errorf("play is still stalled at %s", next)
		}
	}
}

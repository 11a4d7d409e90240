package train

import (
	"math"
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
		if v := pl.judge(p, throw, stallWatch{}, new(Score)); v.moves != 2 || v.Targets[0] != want || v.Targets[1] != want {
			t.Errorf("a %d has the targets %v, want %v", throw, v.Targets[:v.moves], want)
		}
	}
}

func TestOnlyASideThatHasStalledPaysTheTollAndOnlyForItsPen(t *testing.T) {
	rules := must.Get(senet.ParseRules("jequier"))
	pl := &player{rules: rules, assignment: assignment{tables: noTables}, evaluator: nn.Shipped(rules).NewEvaluatorFor(rules)}
	p := must.Get(rules.ParsePosition("8,9,10,22/7,29 c"))
	for _, throw := range []senet.Throw{3, 4} { // one passes the turn, and one throws again
		free := pl.judge(p, throw, stallWatch{patience, patience + 1}, new(Score))
		stalled := pl.judge(p, throw, stallWatch{patience + 1, 0}, new(Score))
		for i, m := range rules.AppendMoves(nil, p, throw) {
			want := 0.0
			if m.From == 22 || m.From == 8 && throw == 3 {
				want = toll
			}
			if paid := float64(free.Targets[i] - stalled.Targets[i]); math.Abs(paid-want) > 1e-6 {
				t.Errorf("%v pays %v, want %v", m, paid, want)
			}
		}
	}
}

func TestAStallOutlastsAShortGapInThePenButNotALongOne(t *testing.T) {
	rules := must.Get(senet.ParseRules("jequier"))
	var watch stallWatch
	for _, step := range []struct {
		position string
		throws   int
		stalled  bool
	}{
		{"8,9,10,25/11,29 c", 3 * patience, false}, // nobody is behind it
		{"8,9,10,25/7,29 s", patience, false},
		{"8,9,10,25/7,29 c", 1, true},
		{"8,9,10,25/7,29 c", 1000, true},
		{"8,9,11,25/7,29 c", 5, true},
		{"8,9,11,25/7,29 c", patience / relief, false},
	} {
		for range step.throws {
			watch.see(rules, must.Get(rules.ParsePosition(step.position)))
		}
		if watch[senet.Cones] > patience != step.stalled || watch[senet.Spools] != 0 {
			t.Fatalf("the watch holds %v after %+v", watch, step)
		}
	}
}

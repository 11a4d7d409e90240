package runner

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

func TestAJobNeedsEveryPartThatItsMovesReach(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, name := range []string{"seven", "bell", "backward"} {
		rules := must.Get(senet.ParseRules(name))
		planned := index.PartSet{}
		for _, job := range PlanPieces(rules, 14, 1).Jobs {
			if i := slices.IndexFunc(job.Needs, func(need index.Part) bool { return !planned[need] }); i >= 0 {
				t.Fatalf("%s: %s comes before %s, which it needs", name, job.ID(), job.Needs[i].ID())
			}
			for _, part := range job.Parts {
				planned[part] = true
				blocks := part.Blocks()
				for range 40 {
					b := blocks[random.IntN(len(blocks))]
					occupied := part.Table.Occupied(b.First + random.Int64N(b.End-b.First))
					checkReach(t, rules, job, part.Table.Position(occupied, random.IntN(part.Table.Lanes)))
				}
			}
		}
	}
}

func checkReach(t *testing.T, rules senet.Rules, job Job, p senet.Position) {
	t.Helper()
	for _, chance := range rules.Chances() {
		for _, m := range rules.Moves(p, chance.Throw) {
			if after, _ := rules.Play(p, chance.Throw, m); !after.Over() {
				table := index.Of(rules, after)
				if part := table.PartOf(table.Row(after.Occupied())); !slices.Contains(job.Parts, part) && !slices.Contains(job.Needs, part) {
					t.Fatalf("%s: %s reaches %s, which %s does not list", rules.Format(p), m, part.ID(), job.ID())
				}
			}
		}
	}
}

func TestPlansWidenToWherePlayCanLead(t *testing.T) {
	for _, c := range []struct {
		rules       string
		pieces      int
		asked, want senet.Square
	}{
		{"standard", 6, 20, 10},
		{"standard", 6, 30, 10},
		{"standard", 7, 5, 5},
		{"standard", 4, 26, 12},
		{"standard", 4, 11, 1},
		{"backward", 6, 20, 1},
	} {
		if got := PlanPieces(must.Get(senet.ParseRules(c.rules)), c.pieces, c.asked).From; got != c.want {
			t.Errorf("%+v: widened to %d", c, got)
		}
	}
}

func TestTheWholeGameFitsItsTargets(t *testing.T) {
	cost := PlanPieces(senet.Rules{}, 10, 1).Cost()
	if cost.Positions != 8_560_690_670 || cost.Memory > usualMemory {
		t.Errorf("%+v", cost)
	}
}

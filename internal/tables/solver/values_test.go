package solver

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/senet"
)

var (
	referencePieces = flag.Int("pieces", 3, "compare every position of up to this many pieces with double precision")
	referenceRules  = flag.String("rules", "", "and do so under these rules alone")
	drawnRuleSets   = flag.Int("drawn", 0, "how many rule sets to draw at random, in place of each test's own number")
)

func drawn(usual int) int {
	if testing.Short() {
		usual /= 10
	}
	return cmp.Or(*drawnRuleSets, usual)
}

// solveAll solves tables in memory.
func solveAll(t testing.TB, rules senet.Rules, tables []*index.Table, threads int) *arena.Arena {
	t.Helper()
	a, err := SolveInMemory(t.Context(), rules, tables, threads)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// requireNearPlain compares every position of some tables with double precision, and returns the greatest gap.
func requireNearPlain(t *testing.T, rules senet.Rules, tables []*index.Table, a *arena.Arena) (greatest float64) {
	t.Helper()
	precise := must.Get(plain.Solve(t.Context(), rules, tables, 2))
	for _, table := range tables {
		var worst, mean float64
		for i, want := range precise.Of(table) {
			row := int64(i / table.Lanes)
			gap := math.Abs(index.Chance(a.Rows(table, row, row+1)[i%table.Lanes]) - want)
			worst, mean = max(worst, gap), mean+gap/float64(table.Positions())
		}
		t.Logf("%s %s: greatest error %.1e, mean %.1e", rules, table, worst, mean)
		if greatest = max(greatest, worst); worst > MaxError {
			t.Errorf("%s %s is off by %.1e", rules, table, worst)
		}
	}
	return greatest
}

func TestSmallTablesAgreeWithTheVectors(t *testing.T) {
	for folder, name := range knownanswers.RuleSets {
		rules := must.Get(senet.ParseRules(name))
		if name == "seven" || rules.Backward() && testing.Short() {
			continue
		}
		const pieces = 4
		small, checked := solveAll(t, rules, index.Tables(rules, pieces), 2), 0
		for _, line := range knownanswers.Read(t, folder+"/values.tsv") {
			p, err := rules.ParsePosition(line["position"])
			if err != nil {
				t.Fatal(err)
			}
			if p.Over() || p.Occupied().Count() > pieces {
				continue
			}
			if got, want := small.Value(rules, p), must.Get(strconv.ParseFloat(line["win"], 64)); math.Abs(got-want) > 1e-4 {
				t.Errorf("%s, %s: got %f, want %f", name, line["position"], got, want)
			}
			checked++
		}
		if checked < 50 {
			t.Errorf("%s: only %d vectors were checked", name, checked)
		}
	}
}

func TestSmallTablesAgreeWithTheVectorsOfTheFamily(t *testing.T) {
	lines, solved := append(knownanswers.Read(t, "family/values.tsv"), knownanswers.Read(t, "dice/values.tsv")...), map[string]*arena.Arena{}
	var worst float64
	var checked int
	for _, line := range lines {
		rules := must.Get(senet.ParseRules(line["rules"]))
		p := must.Get(rules.ParsePosition(line["position"]))
		if p.Occupied().Count() > *referencePieces || testing.Short() && line["rules"] != lines[0]["rules"] {
			continue
		}
		if solved[line["rules"]] == nil {
			solved[line["rules"]] = solveAll(t, rules, index.Tables(rules, *referencePieces), 2)
		}
		gap := math.Abs(solved[line["rules"]].Value(rules, p) - must.Get(strconv.ParseFloat(line["win"], 64)))
		if worst, checked = max(worst, gap), checked+1; gap > 1e-4 {
			t.Errorf("%s, %s is off by %.1e", rules, line["position"], gap)
		}
	}
	if t.Logf("%d of %d vectors, under %d rule sets: greatest gap %.1e", checked, len(lines), len(solved), worst); checked == 0 {
		t.Error("no vector was checked")
	}
}

// With -v and -pieces 5, this gives the errors in docs/solve.md.
func TestEveryPositionAgreesWithDoublePrecision(t *testing.T) {
	names := []string{"standard", "standard,enemy-blockade,backward,safe=15+26+29", "bell", "kendall", "jequier",
		"again=1+2+3+4,lost-again,water=stay", "again=1+2+3+4,lost-again,home=21,safe=26+28+29+30", // these linger in a row
		"kendall,again=1+2+3", "kendall,again=1+2+3+4"} // and in these a side waits long in the water
	random := rand.New(rand.NewPCG(3, 4))
	for range drawn(20) {
		names = append(names, family.Rules(random, "pieces=5").String())
	}
	if *referenceRules != "" {
		names = []string{*referenceRules}
	} else if testing.Short() {
		names = names[:1]
	}
	greatest := 0.0
	for _, name := range names {
		rules := must.Get(senet.ParseRules(name))
		tables := index.Tables(rules, *referencePieces)
		greatest = max(greatest, requireNearPlain(t, rules, tables, solveAll(t, rules, tables, 2)))
	}
	t.Logf("the greatest error under %d rule sets is %.1e", len(names), greatest)
}

// Each of these is out by more than MaxError without the step that is named beside it.
func TestHardRulesAgreeWithDoublePrecision(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	for name, pieces := range map[string]int{
		"again=2+3+4,lost-again,exposed=all":                        4, // strictness
		"evens-first,no-corners,bump,pass26,last-steps,exit=30-any": 4, // no leap after the last sweep
		"again=none,stuck-drowns,pass26,exit=any,home=21":           4, // a slow block solved plainly
		"again=1+2+3+4,lost-again,water=stay":                       4, // lifts
		"odds=1+1+1+64,pass26":                                      4, // the plain solver, for very uneven odds
	} {
		rules := must.Get(senet.ParseRules(name))
		tables := index.Tables(rules, pieces)
		requireNearPlain(t, rules, tables, solveAll(t, rules, tables, 2))
	}
}

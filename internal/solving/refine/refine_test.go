package refine

import (
	"math"
	"strconv"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/store"
)

// Five pieces are past the tables in double precision, so there the games do the work.
func TestKnownValuesOfThreeAndOfFivePieces(t *testing.T) {
	rules, _ := game.ParseRules("jequier")
	board, _ := rules.Senet()
	dir := t.TempDir()
	if err := runner.Run(t.Context(), store.Open(dir, board), runner.PlanPieces(board, 5, 1), runner.Options{}); err != nil {
		t.Fatal(err)
	}
	tolerances := map[int]float64{3: 2e-7, 5: 5e-6}
	for _, line := range knownanswers.Read(t, "family/values.tsv") {
		state, _ := rules.ParsePosition(line["position"])
		if line["rules"] != "jequier" {
			continue
		}
		pieces := state.(game.Senet).Position.Occupied().Count()
		if tolerances[pieces] == 0 {
			continue
		}
		want, _ := strconv.ParseFloat(line["win"], 64)
		got, err := Position(t.Context(), dir, state, Options{Games: 4000, Seed: 1, Threads: 2, Progress: func(int) {}})
		if err != nil || math.Abs(got.Win-want) > tolerances[pieces] || got.Margin <= 0 || got.Margin > tolerances[pieces] {
			t.Errorf("%v: got %+v, %v", line, got, err)
		}
		delete(tolerances, pieces)
	}
	if len(tolerances) > 0 {
		t.Errorf("no known value for %v", tolerances)
	}
}

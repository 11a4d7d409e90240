package runner

import (
	"cmp"
	"math"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Six pieces can pen in one almost for ever, so these values settle very slowly.
func TestSixAgainstOneAgreesWithDoublePrecision(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	seven := must.Get(senet.ParseRules("seven"))
	table, db := index.For(seven, 6, 1), store.Open(t.TempDir(), seven)
	part := table.Parts()[0]
	cells := make([]uint16, part.Positions())
	plan := PlanPosition(seven, table.Position(table.Occupied(0), 0))
	if err := cmp.Or(Run(t.Context(), db, plan, Options{}), db.Read(t.Context(), part, cells, table.Lanes, 1)); err != nil {
		t.Fatal(err)
	}
	checked := 0
	for _, line := range knownanswers.Read(t, "seven/values.tsv") {
		p, err := seven.ParsePosition(line["position"])
		if err != nil {
			t.Fatal(err)
		}
		if index.Of(seven, p) != table || table.Row(p.Occupied()) >= part.End {
			continue
		}
		row, lane := table.Locate(p)
		got := index.Chance(cells[int(row)*table.Lanes+lane])
		if want, _ := strconv.ParseFloat(line["win"], 64); math.Abs(got-want) > solver.MaxError {
			t.Errorf("%s: got %f, want %f", line["position"], got, want)
		}
		checked++
	}
	if checked < 20 {
		t.Errorf("only %d vectors were checked", checked)
	}
}

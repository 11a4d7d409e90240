package runner

import (
	"errors"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// storeAs stores solved tables as if some version had made them. The last favours the side with more pieces by a bias.
func storeAs(t *testing.T, rules senet.Rules, a *arena.Arena, tables []*index.Table, version int, bias float64) *store.DB {
	t.Helper()
	db := store.Open(t.TempDir(), rules)
	for _, table := range tables {
		for _, part := range table.Parts() {
			var cells []uint16
			for row := part.First; row < part.End; row++ {
				cells = append(cells, a.Rows(table, row, row+1)[:table.Lanes]...)
			}
			for i := 0; i < len(cells) && table == tables[len(tables)-1]; i++ {
				colouring, _ := table.Colouring(i % table.Lanes)
				cells[i] = index.Cell(min(max(index.Chance(cells[i])+bias*float64(2*bits.OnesCount(colouring)-table.Pieces()), 0), 1))
			}
			claim := must.Get(db.TryClaim(part))
			if err := claim.Write(t.Context(), cells, table.Lanes, 1, store.Meta{SolverVersion: version}); err != nil {
				t.Fatal(err)
			}
			claim.Release()
		}
	}
	return db
}

// buildOn runs a plan, and returns the tables that it said it would solve again.
func buildOn(t *testing.T, db *store.DB, plan Plan) (again []string) {
	t.Helper()
	if err := Run(t.Context(), db, plan, Options{Notice: func(_ string, args ...any) { again = append(again, fmt.Sprint(args...)) }}); err != nil {
		t.Fatal(err)
	}
	return again
}

func TestTheTablesOfAReleaseAreBuiltUpon(t *testing.T) {
	var rules senet.Rules
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(knownanswers.Testdata("tables-1"))); err != nil {
		t.Fatal(err)
	}
	db := store.Open(dir, rules)
	if again := buildOn(t, db, PlanPieces(rules, 4, 1)); again != nil {
		t.Errorf("%v were solved again", again)
	}
	old, now := must.Get(db.Info(index.For(rules, 2, 1).Parts()[0])), must.Get(db.Info(index.For(rules, 3, 1).Parts()[0]))
	if solver.Measured(old.SolverVersion) || old.Error != nil || now.SolverVersion != solver.Version || *now.Error > solver.MaxError {
		t.Errorf("the old part has %+v, and the new %+v", old, now)
	}
}

func TestAnOlderTableIsSolvedAgainOnlyIfItIsTooFarOut(t *testing.T) {
	rules := must.Get(senet.ParseRules("pieces=3"))
	for _, table := range []*index.Table{index.For(rules, 2, 1), index.For(rules, 3, 2)} { // compared cell by cell, and by games
		if testing.Short() && table.Pieces() > 3 {
			continue
		}
		tables, plan := index.Tables(rules, table.Pieces()), PlanPieces(rules, table.Pieces()+1, 1)
		want := solveAll(t, rules, index.Tables(rules, table.Pieces()+1), 2)
		for bias, outdated := range map[float64][]string{0: nil, 1.5e-4: {table.String()}} {
			db := storeAs(t, rules, want, tables, 3, bias)
			if again := buildOn(t, db, plan); !slices.Equal(again, outdated) {
				t.Errorf("with %s out by %v, %v were solved again", table, bias, again)
			}
			requireStored(t, db, plan, want)
		}
	}
}

func TestAPartThatMeasuresTooFarOutIsNotPublished(t *testing.T) {
	rules := must.Get(senet.ParseRules("pieces=2"))
	tables, last := index.Tables(rules, 3), slices.MaxFunc(index.For(rules, 2, 2).Parts(), index.CompareParts)
	db := storeAs(t, rules, solveAll(t, rules, tables, 1), tables, solver.Version, 0.01) // so it is trusted
	err := Run(t.Context(), db, PlanPieces(rules, 4, 1), Options{})
	if !errors.Is(err, solver.ErrUnsettled) || strings.Contains(err.Error(), "\n") || db.Has(last) {
		t.Errorf("got %v, and the part is held: %t", err, db.Has(last))
	}
}

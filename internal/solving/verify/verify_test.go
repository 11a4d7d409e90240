package verify

import (
	"errors"
	"math"
	"math/bits"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

var standard senet.Rules

func check(t *testing.T, dir string, threads int) []Report {
	t.Helper()
	reports, err := Senet(t.Context(), dir, standard, Options{Samples: 200, Played: 16, Seed: 1, Threads: threads, Progress: func(_, _ int64, _ string) {}})
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestTheSampleOfFormat1IsSoundOnAnyNumberOfThreads(t *testing.T) {
	reports := check(t, knownanswers.Testdata("tables-1"), 1)
	if len(reports) != 2 || !reflect.DeepEqual(reports, check(t, knownanswers.Testdata("tables-1"), 3)) {
		t.Fatalf("got %+v", reports)
	}
	for _, r := range reports {
		if len(r.Faults) > 0 || !r.Complete || r.Samples < 200 || r.Residual == 0 || r.Residual > 1e-4 || *r.Error == 0 || *r.Error > 1e-4 || len(r.Digest) != 64 {
			t.Errorf("got %+v", r)
		}
	}
}

func copyOfSample(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(knownanswers.Testdata("tables-1"))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// rewrite changes a part's cells, under good checksums.
func rewrite(t *testing.T, dir string, part index.Part, change func(cells []uint16)) {
	t.Helper()
	db, cells := store.Open(dir, standard), make([]uint16, part.Positions())
	if err := db.Read(t.Context(), part, cells, part.Table.Lanes, 1); err != nil {
		t.Fatal(err)
	}
	change(cells)
	claim, err := db.TryClaim(part)
	if err != nil {
		t.Fatal(err)
	}
	if err := claim.Write(t.Context(), cells, part.Table.Lanes, 1, store.Meta{}); err != nil {
		t.Fatal(err)
	}
	claim.Release()
}

// A bias towards one side cancels out of every residual but those of the moves that leave the table.
func TestAnErrorThatNoResidualShowsIsFoundAndRepaired(t *testing.T) {
	dir, table := copyOfSample(t), index.For(standard, 2, 1)
	stated := solver.MaxError
	for _, part := range table.Parts() {
		rewrite(t, dir, part, func(cells []uint16) {
			for i, cell := range cells {
				colouring, _ := table.Colouring(i % table.Lanes)
				bias := 1.5 * stated * float64(2*bits.OnesCount(colouring)-3)
				cells[i] = index.Cell(min(max(index.Chance(cell)+bias, 0), 1))
			}
		})
	}
	r := check(t, dir, 2)[1]
	if len(r.Faults) != 1 || !strings.Contains(r.Faults[0].Cause, "stated error") || math.Abs(*r.Error/stated-1.5) > 0.3 || r.Digest != "" {
		t.Fatalf("got %+v", r)
	}
	if err := Repair(t.Context(), dir, standard, r.Faults, runner.Options{}); err != nil {
		t.Fatal(err)
	}
	if r := check(t, dir, 2)[1]; len(r.Faults) > 0 || *r.Error > stated/2 {
		t.Errorf("after the repair: %+v", r)
	}
}

func TestTheErrorOfAPartlySolvedTableIsMeasuredInWhatIsHeld(t *testing.T) {
	bell, _ := senet.ParseRules("bell")
	dir := t.TempDir()
	if err := runner.Run(t.Context(), store.Open(dir, bell), runner.PlanPieces(bell, 3, 20), runner.Options{}); err != nil {
		t.Fatal(err)
	}
	reports, err := Senet(t.Context(), dir, bell, Options{Samples: 10, Played: 64, Threads: 2, Progress: func(_, _ int64, _ string) {}})
	if err != nil || len(reports) != 2 {
		t.Fatalf("got %+v, %v", reports, err)
	}
	if r := reports[1]; r.Complete || len(r.Faults) > 0 || r.Error == nil || *r.Error == 0 {
		t.Errorf("got %+v", r)
	}
}

func TestWrongValuesUnderGoodChecksumsAreFoundAndRepaired(t *testing.T) {
	dir, part := copyOfSample(t), index.For(standard, 2, 1).Parts()[1]
	rewrite(t, dir, part, func(cells []uint16) {
		for i := 0; i < len(cells); i += 10 {
			cells[i] += 40
		}
	})

	r := check(t, dir, 2)[1]
	if len(r.Faults) != 1 || r.Faults[0].Part != part.ID() || !r.Faults[0].Repairable || r.Digest != "" {
		t.Fatalf("got %+v", r)
	}
	reader, spoilt := evaldb.Open(dir, standard, evaldb.Options{}), part.Table.Position(part.Table.Occupied(part.First), 0)
	defer reader.Close()
	wrong := must.Get(reader.Probe(spoilt))
	if err := Repair(t.Context(), dir, standard, r.Faults, runner.Options{}); err != nil {
		t.Fatal(err)
	}
	if r := check(t, dir, 2)[1]; len(r.Faults) > 0 {
		t.Errorf("after the repair: %+v", r)
	}
	for deadline := time.Now().Add(time.Minute); must.Get(reader.Probe(spoilt)) == wrong; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a reader that was open goes on giving the wrong value")
		}
	}

	// A second repair that found the same fault has nothing to do, and so needs no memory.
	if err := Repair(t.Context(), dir, standard, r.Faults, runner.Options{Memory: 1}); err != nil {
		t.Errorf("a second repair gave %v", err)
	}
}

func TestMehenStrategiesThatCanBeBeatenAreFound(t *testing.T) {
	dir := t.TempDir()
	if err := store.OpenMehen(dir).Write(t.Context(), &store.MehenTable{{Win: 0.5}}, store.Meta{}); err != nil {
		t.Fatal(err)
	}
	if r := Mehen(dir)[0]; len(r.Faults) != 1 || !strings.Contains(r.Faults[0].Cause, "table mehen is damaged (the value of") {
		t.Errorf("got %+v", r)
	}
}

// A change that fails this must raise solver.Version, and publish new digests.
func TestTheSolverGivesThePublishedDigests(t *testing.T) {
	published, err := os.ReadFile("../../../docs/solve.md")
	dir := t.TempDir()
	if err = errors.Join(err, runner.Run(t.Context(), store.Open(dir, standard), runner.PlanPieces(standard, 4, 1), runner.Options{})); err != nil {
		t.Fatal(err)
	}
	reports := check(t, dir, 2)
	if len(reports) != 4 {
		t.Fatalf("got %+v", reports)
	}
	for _, r := range reports {
		if !strings.Contains(string(published), "`"+r.Digest+"`") {
			t.Errorf("table %s has the digest %q", r.Table, r.Digest)
		}
	}
}

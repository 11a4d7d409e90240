package verify

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/solver"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/internal/vectors"
	"github.com/senet/senet/senet"
)

var standard senet.Rules

func check(t *testing.T, dir string, threads int) []Report {
	t.Helper()
	reports, err := Senet(t.Context(), dir, standard, Options{Samples: 200, Seed: 1, Threads: threads, Progress: func(_, _ int64, _ string) {}})
	if err != nil {
		t.Fatal(err)
	}
	return reports
}

func TestTheSampleOfFormat1IsSoundOnAnyNumberOfThreads(t *testing.T) {
	reports := check(t, vectors.Testdata("tables-1"), 1)
	if len(reports) != 2 || !reflect.DeepEqual(reports, check(t, vectors.Testdata("tables-1"), 3)) {
		t.Fatalf("got %+v", reports)
	}
	for _, r := range reports {
		if len(r.Faults) > 0 || !r.Complete || r.Samples < 200 || r.Residual == 0 || r.Residual > 1e-4 || len(r.Digest) != 64 {
			t.Errorf("got %+v", r)
		}
	}
}

func TestWrongValuesUnderGoodChecksumsAreFoundAndRepaired(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(vectors.Testdata("tables-1"))); err != nil {
		t.Fatal(err)
	}
	db, part := store.Open(dir, standard), index.For(standard, 2, 1).Parts()[1]
	cells := make([]uint16, part.Positions())
	if err := db.Read(t.Context(), part, cells, part.Table.Lanes, 1); err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(cells); i += 10 {
		cells[i] += 40
	}
	claim, err := db.TryClaim(part)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(claim.Discard(), claim.Write(t.Context(), cells, part.Table.Lanes, 1, store.Meta{})); err != nil {
		t.Fatal(err)
	}
	claim.Release()

	r := check(t, dir, 2)[1]
	if len(r.Faults) != 1 || r.Faults[0].Part != part.ID() || !r.Faults[0].Repairable || r.Digest != "" {
		t.Fatalf("got %+v", r)
	}
	if err := Repair(t.Context(), dir, standard, []string{part.ID()}, solver.Options{}); err != nil {
		t.Fatal(err)
	}
	if r := check(t, dir, 2)[1]; len(r.Faults) > 0 {
		t.Errorf("after the repair: %+v", r)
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
	published, err := os.ReadFile("../../docs/solution.md")
	dir := t.TempDir()
	if err = errors.Join(err, solver.Run(t.Context(), store.Open(dir, standard), solver.PlanPieces(standard, 4, 1), solver.Options{})); err != nil {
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

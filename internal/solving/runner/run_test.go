package runner

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// solveAll solves tables in memory.
func solveAll(t testing.TB, rules senet.Rules, tables []*index.Table, threads int) *arena.Arena {
	t.Helper()
	a, err := solver.SolveInMemory(t.Context(), rules, tables, threads)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// stopping saves every sweep of a table until the sixth, where it fails.
type stopping struct{ *checkpoint }

var errStopped = errors.New("stopped")

func (s stopping) Offer(cells []uint16, at *solver.Progress) error {
	if s.due = (time.Time{}); at.Sweeps < 6 {
		return s.checkpoint.Offer(cells, at)
	}
	return errStopped
}

// requireStored checks that db holds a plan's parts, with the bits of a plain solve.
func requireStored(t *testing.T, db *store.DB, plan Plan, want *arena.Arena) {
	t.Helper()
	for _, job := range plan.Jobs {
		for _, part := range job.Parts {
			lanes := part.Table.Lanes
			cells := make([]uint16, part.Positions())
			if err := db.Read(t.Context(), part, cells, lanes, 1); err != nil {
				t.Fatal(err)
			}
			for row := part.First; row < part.End; row++ {
				if !slices.Equal(cells[int(row-part.First)*lanes:][:lanes], want.Rows(part.Table, row, row+1)[:lanes]) {
					t.Fatalf("%s differs at row %d", part.ID(), row)
				}
			}
		}
	}
}

func TestEveryRouteGivesTheSameTables(t *testing.T) {
	var rules senet.Rules
	pieces := 5
	if testing.Short() {
		pieces = 4
	}
	plan, want := PlanPieces(rules, pieces, 1), solveAll(t, rules, index.Tables(rules, pieces), 2)

	t.Run("endgames first, then the rest in the least memory", func(t *testing.T) {
		db := store.Open(t.TempDir(), rules)
		var done, total int64
		options := Options{Memory: plan.Cost().Memory, Progress: func(d, all int64, _ string, _ time.Duration) { done, total = d, all }}
		for _, p := range []Plan{PlanPieces(rules, pieces, 20), plan} {
			left := p.Remaining(db).Cost().Positions
			if err := Run(t.Context(), db, p, options); err != nil || done != left || total != left {
				t.Fatalf("solved %d of %d, not %d: %v", done, total, left, err)
			}
		}
		requireStored(t, db, plan, want)
	})
	t.Run("two solves at once", func(t *testing.T) {
		db, plan := store.Open(t.TempDir(), rules), PlanPieces(rules, 4, 1)
		var solves errgroup.Group
		for threads := 1; threads <= 2; threads++ {
			solves.Go(func() error { return Run(t.Context(), db, plan, Options{Threads: threads}) })
		}
		if err := solves.Wait(); err != nil {
			t.Fatal(err)
		}
		requireStored(t, db, plan, want)
	})
}

func TestRunRefusesBeforeItStarts(t *testing.T) {
	var rules senet.Rules
	seven := must.Get(senet.ParseRules("seven"))
	for cause, c := range map[string]struct {
		plan   Plan
		memory int64
	}{
		"would do":           {PlanPieces(rules, 7, 1), 1 << 20},
		"is free":            {PlanPart(seven, index.For(seven, 7, 7).Parts()[0]), 0},
		"needs part 1v1-000": {PlanPart(rules, index.For(rules, 2, 1).Parts()[0]), 0},
	} {
		dir := t.TempDir()
		err := Run(t.Context(), store.Open(dir, c.plan.Rules), c.plan, Options{Memory: c.memory})
		if left, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), cause) || len(left) > 0 {
			t.Errorf("got %v and %d files, want %q and none", err, len(left), cause)
		}
	}
}

func TestAWholeTableComesOutTheSameWithItsNeedsInStages(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	rules := must.Get(senet.ParseRules("common,pieces=3"))
	db := store.Open(t.TempDir(), rules)
	if err := Run(t.Context(), db, PlanPieces(rules, 5, 1), Options{}); err != nil {
		t.Fatal(err)
	}
	plan := PlanPieces(rules, 6, 1).Remaining(db)
	last, least := plan.Jobs[len(plan.Jobs)-1], plan.Cost().Memory
	if roomForRows(least) >= arena.BytesOf(slices.Concat(last.Parts, last.Needs)...) {
		t.Fatal("all the needs fit")
	}
	var done, total int64
	if err := Run(t.Context(), db, plan, Options{Memory: least, Progress: func(d, all int64, _ string, _ time.Duration) { done, total = d, all }}); err != nil || done != total {
		t.Fatalf("solved %d of %d: %v", done, total, err)
	}
	requireStored(t, db, plan, solveAll(t, rules, index.Tables(rules, 6), 2))
}

func TestAWholeTableResumesFromASweep(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	rules := must.Get(senet.ParseRules("jequier,pieces=3")) // it has lifts and leaps on both sides of the stop
	plan, table := PlanPieces(rules, 5, 1), index.For(rules, 3, 2)
	want, a := solveAll(t, rules, index.Tables(rules, 5), 1), solveAll(t, rules, index.Tables(rules, 5), 2)
	for _, damaged := range []bool{false, true} {
		db := store.Open(t.TempDir(), rules)
		if err := Run(t.Context(), db, PlanPieces(rules, 4, 1), Options{}); err != nil {
			t.Fatal(err)
		}
		saved, cells := newCheckpoint(db, rules, table), a.Rows(table, 0, table.Rows)
		job := solver.Job{Parts: table.Parts(), Checkpoint: stopping{saved}}
		if _, err := solver.NewSettler(rules, table, a, 1, &solver.Tally{}).Solve(t.Context(), job); !errors.Is(err, errStopped) {
			t.Fatal(err)
		}
		if damaged {
			bytes, _ := os.ReadFile(saved.path)
			bytes[len(bytes)/2]++
			if err := os.WriteFile(saved.path, bytes, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		at := &solver.Progress{}
		if ok := saved.Load(cells, at); ok == damaged || ok && (at.Sweeps != 5 || at.Lifts == 0) {
			t.Fatalf("damaged %t: loaded %t at %+v", damaged, ok, at)
		}
		if err := Run(t.Context(), db, plan, Options{}); err != nil {
			t.Fatal(err)
		}
		requireStored(t, db, plan, want)
		if _, err := os.Stat(saved.path); err == nil {
			t.Error("the checkpoint outlived its table")
		}
	}
}

func TestACancelledRunPublishesNothingUnsettled(t *testing.T) {
	var rules senet.Rules
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	db, plan := store.Open(t.TempDir(), rules), PlanPieces(rules, 4, 1)
	if err := Run(ctx, db, plan, Options{}); !errors.Is(err, context.Canceled) || len(plan.Remaining(db).Jobs) != len(plan.Jobs) {
		t.Errorf("got %v, with %d jobs left", err, len(plan.Remaining(db).Jobs))
	}
}

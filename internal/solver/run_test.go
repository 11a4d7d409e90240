package solver

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

// requireStored checks that db holds a plan's parts, with the bits of a plain solve.
func requireStored(t *testing.T, db *store.DB, plan Plan, want *arena) {
	t.Helper()
	for _, job := range plan.Jobs {
		for _, part := range job.Parts {
			lanes := part.Table.Lanes
			cells := make([]uint16, part.Positions())
			if err := db.Read(t.Context(), part, cells, lanes, 1); err != nil {
				t.Fatal(err)
			}
			for row := part.First; row < part.End; row++ {
				if !slices.Equal(cells[int(row-part.First)*lanes:][:lanes], want.rows(part.Table, row, row+1)[:lanes]) {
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
		options := Options{Memory: plan.Cost().Memory, Progress: func(d, all int64, _ string) { done, total = d, all }}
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

func TestBackwardResumesFromASweep(t *testing.T) {
	rules := must.Get(senet.ParseRules("backward"))
	plan, table := PlanPieces(rules, 3, 1), index.For(rules, 2, 1)
	want := solveAll(t, rules, index.Tables(rules, 3), 1)
	for _, damaged := range []bool{false, true} {
		db := store.Open(t.TempDir(), rules)
		if err := Run(t.Context(), db, PlanPieces(rules, 2, 1), Options{}); err != nil {
			t.Fatal(err)
		}
		a := solveAll(t, rules, index.Tables(rules, 3), 1)
		saved, cells := newCheckpoint(db, rules, table), a.rows(table, 0, table.Rows)
		s, stop := newTableSolver(rules, table, a, 1, &tally{}), errors.New("stopped")
		fill(cells, half)
		_, err := s.settle(t.Context(), table.Block(0, 1), s.shared(t.Context(), table.Block(0, 1)), progress{}, func(at progress) error {
			if saved.due = (time.Time{}); at.Sweeps < 3 {
				return saved.saveIfDue(cells, at)
			}
			return stop
		})
		if !errors.Is(err, stop) {
			t.Fatal(err)
		}
		if damaged {
			bytes, _ := os.ReadFile(saved.path)
			bytes[len(bytes)/2]++
			if err := os.WriteFile(saved.path, bytes, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if at, ok := saved.load(cells); ok == damaged || ok && at.Sweeps != 2 {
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

package runner

import (
	"context"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
)

// task is a job that a run has claimed and given memory. It is solved and then written.
type task struct {
	Job
	claim   *store.Claim    // on the first part, and standing for them all
	settler *solver.Settler // an earlier task's for the same table, or nil
	supply  solver.Supply   // nil if all its needs are in memory
}

// news is what a task tells its run: that it is solved, unless it fails first, and
// then that it has ended.
type news struct {
	*task
	ended bool
	err   error
}

func (r *run) do(ctx context.Context, t *task) {
	r.tally.Settlers.Add(1)
	sweeps, err := r.solve(ctx, t)
	r.tally.Settlers.Add(-1)
	if err == nil {
		// The jobs that need this one start only once it has its turn to write, so
		// no part is in the database before those that it leads to.
		r.writing.Lock()
		r.news <- news{task: t}
		// A solved part is worth the moment that it takes to save, even after Ctrl-C.
		err = r.write(context.WithoutCancel(ctx), t, sweeps)
		r.writing.Unlock()
	}
	t.claim.Release()
	r.news <- news{t, true, err}
}

func (r *run) solve(ctx context.Context, t *task) (sweeps int, err error) {
	if t.settler == nil {
		t.settler = solver.NewSettler(r.rules, t.table(), r.memory.Arena, r.threads, &r.tally.Tally)
	}
	if !solver.ByParts(r.rules) {
		return t.settler.SolveWhole(ctx, newCheckpoint(r.db, r.rules, t.table()), t.supply)
	}
	return t.settler.SolvePart(ctx, t.Parts[0])
}

func (r *run) write(ctx context.Context, t *task, sweeps int) error {
	for _, part := range t.Parts[1:] {
		claim, err := r.db.Claim(ctx, part)
		if err != nil {
			return err
		}
		err = r.writePart(ctx, part, claim, sweeps)
		if claim.Release(); err != nil {
			return err
		}
	}
	if err := r.writePart(ctx, t.Parts[0], t.claim, sweeps); err != nil || solver.ByParts(r.rules) {
		return err
	}
	return newCheckpoint(r.db, r.rules, t.table()).remove()
}

// writePart stores a part, unless the database has it.
func (r *run) writePart(ctx context.Context, part index.Part, claim *store.Claim, sweeps int) error {
	if r.db.Has(part) {
		return nil
	}
	cells, stride := r.memory.part(part)
	if err := claim.Write(ctx, cells, stride, r.threads, store.Meta{SolverVersion: solver.Version, Sweeps: sweeps}); err != nil {
		return err
	}
	counters.SolveParts.Inc()
	return nil
}

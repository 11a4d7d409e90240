package runner

import (
	"context"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/tables/drift"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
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
	result, err := r.solve(ctx, t)
	r.tally.Settlers.Add(-1)
	if err == nil {
		// The jobs that need this one start only once it has its turn to write, so
		// no part is in the database before those that it leads to.
		r.writing.Lock()
		r.news <- news{task: t}
		// A solved part is worth the moment that it takes to save, even after Ctrl-C.
		err = r.write(context.WithoutCancel(ctx), t, store.Meta{SolverVersion: solver.Version, Sweeps: result.Sweeps, Error: &result.Error})
		r.writing.Unlock()
	}
	t.claim.Release()
	r.news <- news{t, true, err}
}

func (r *run) solve(ctx context.Context, t *task) (solver.Result, error) {
	if t.settler == nil {
		t.settler = solver.NewSettler(r.rules, t.table(), r.memory.Arena, r.threads, &r.tally.Tally)
	}
	stored := evaldb.Open(r.db.Root(), r.rules, evaldb.Options{CacheBytes: probeCache})
	defer stored.Close()
	job := solver.Job{Parts: t.Parts, Others: r.others(t, stored), Supply: t.supply}
	job.Fits = func(bytes int64) bool { return t.Memory()-workingMemory+bytes <= r.memory.budget }
	if !solver.ByParts(r.rules) {
		job.Checkpoint = newCheckpoint(r.db, r.rules, t.table())
	}
	return t.settler.Solve(ctx, job)
}

// probeCache is the bytes of chunks that a task keeps, of the parts that it does not have in memory.
const probeCache = 4 << 20

// others returns the values outside a task's own parts: from memory if they are sure to stay there, and else from the database.
func (r *run) others(t *task, stored *evaldb.DB) lookahead.Values {
	needs := index.PartSet{}
	needs.Add(t.Needs...)
	return func(p senet.Position) (float64, error) {
		table := index.Of(r.rules, p)
		row, lane := table.Locate(p)
		needed := needs.Has(table.PartOf(row))
		if needed && t.supply == nil {
			return index.Chance(r.memory.Rows(table, row, row+1)[lane]), nil
		}
		win, err := stored.Probe(p)
		if err != nil && !needed { // a solve of one part is promised only its needs, and a repair may not have come to this one
			return 0, drift.ErrOutOfReach
		}
		return win, err
	}
}

func (r *run) write(ctx context.Context, t *task, meta store.Meta) error {
	for _, part := range t.Parts[1:] {
		claim, err := r.db.Claim(ctx, part)
		if err != nil {
			return err
		}
		err = r.writePart(ctx, part, claim, meta)
		if claim.Release(); err != nil {
			return err
		}
	}
	if err := r.writePart(ctx, t.Parts[0], t.claim, meta); err != nil || solver.ByParts(r.rules) {
		return err
	}
	return newCheckpoint(r.db, r.rules, t.table()).remove()
}

// writePart stores a part, unless the database has it.
func (r *run) writePart(ctx context.Context, part index.Part, claim *store.Claim, meta store.Meta) error {
	if r.db.Has(part) {
		return nil
	}
	cells, stride := r.memory.part(part)
	if err := claim.Write(ctx, cells, stride, r.threads, meta); err != nil {
		return err
	}
	counters.SolveParts.Inc()
	return nil
}

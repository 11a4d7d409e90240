package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/store"
)

// Options tunes Run. None of them changes a value.
type Options struct {
	Threads int   // 0 for every core
	Memory  int64 // the most bytes to use; 0 to choose from what is free

	// Progress, if not nil, is called a few times a second from one goroutine, with the
	// positions solved and planned, and the job in hand.
	Progress func(done, total int64, part string)
}

// run is a solve in progress.
type run struct {
	plan    Plan // its Jobs are those not yet begun
	db      *store.DB
	threads int
	memory  *memory
	tally   *tally
	solver  *tableSolver // of the last job's table
	writing chan error   // for the job being written, if any
	written []index.Part // its parts
}

// Run solves the jobs of a plan that db lacks. It refuses at once if memory, disk or
// a needed part is lacking. Several runs can share a database; each returns when the
// whole plan is there.
func Run(ctx context.Context, db *store.DB, plan Plan, options Options) (err error) {
	plan = plan.Remaining(db)
	if len(plan.Jobs) == 0 {
		return nil
	}
	budget, err := chooseBudget(plan, options.Memory)
	if err != nil {
		return err
	}
	cost := plan.Cost()
	if err := cmp.Or(checkNeeds(db, plan), db.CheckRoom(cost.Disk)); err != nil {
		return err
	}
	r := &run{plan: plan, db: db, threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)), tally: &tally{}}
	if r.memory, err = reserveMemory(plan, budget); err != nil {
		return err
	}
	stopReports := r.tally.report(cost.Positions, options.Progress)
	for len(r.plan.Jobs) > 0 && err == nil {
		meter.SolvePartsLeft.Set(float64(r.plan.parts()))
		err = r.doNext(ctx)
	}
	if err = cmp.Or(r.finishWriting(), err); err == nil {
		meter.SolvePartsLeft.Set(0)
	}
	stopReports()
	return cmp.Or(err, r.memory.close())
}

func checkNeeds(db *store.DB, plan Plan) error {
	known := partSet{}
	for _, job := range plan.Jobs {
		for _, need := range job.Needs {
			if !known[need] && !db.Has(need) {
				return fmt.Errorf("part %s needs part %s, which is not solved yet", job.ID(), need.ID())
			}
			known[need] = true
		}
		for _, part := range job.Parts {
			known[part] = true
		}
	}
	return nil
}

// doNext solves a job, and leaves it being written while the next is solved.
func (r *run) doNext(ctx context.Context) error {
	job, claim, err := r.claimNext(ctx)
	if err != nil {
		return err
	}
	if holds(r.db, job.Parts) { // another run got there first
		claim.Release()
		r.tally.others.Add(job.Positions())
		return nil
	}
	r.tally.job.Store(job.ID())
	sweeps, err := r.solve(ctx, job)
	if err = cmp.Or(err, r.finishWriting()); err != nil {
		claim.Release()
		return err
	}
	r.writing, r.written = make(chan error, 1), job.Parts
	go func(done chan<- error) {
		// A solved part is worth the moment that it takes to save, even after Ctrl-C.
		err := r.write(context.WithoutCancel(ctx), job, claim, sweeps)
		claim.Release()
		done <- err
	}(r.writing)
	if r.threads == 1 {
		return r.finishWriting()
	}
	return nil
}

// claimNext takes the first job that is ready and that no other run has, or failing
// that waits for the first of all. The claim is on the job's first part.
func (r *run) claimNext(ctx context.Context) (Job, *store.Claim, error) {
	take := func(i int) Job {
		job := r.plan.Jobs[i]
		r.plan.Jobs = slices.Delete(r.plan.Jobs, i, i+1)
		return job
	}
	for i, job := range r.plan.Jobs {
		if slices.ContainsFunc(job.Needs, func(need index.Part) bool { return !r.memory.held[need] && !r.db.Has(need) }) {
			continue
		}
		if claim, err := r.db.TryClaim(job.Parts[0]); !errors.Is(err, store.ErrBusy) {
			return take(i), claim, err
		}
	}
	job := take(0)
	claim, err := r.db.Claim(ctx, job.Parts[0])
	return job, claim, err
}

func (r *run) solve(ctx context.Context, job Job) (sweeps int, err error) {
	if !r.memory.makeRoom(job, r.plan.Jobs, r.written) {
		if err := r.finishWriting(); err != nil {
			return 0, err
		}
		r.memory.makeRoom(job, r.plan.Jobs, nil)
	}
	for _, need := range job.Needs {
		if !r.memory.held[need] {
			if err := r.read(ctx, need); err != nil {
				return 0, err
			}
		}
	}
	if err := r.memory.hold(job.Parts...); err != nil {
		return 0, err
	}
	if r.solver == nil || r.solver.table != job.table() {
		r.solver = newTableSolver(r.plan.Rules, job.table(), r.memory.arena, r.threads, r.tally)
	}
	if r.plan.Rules.Backward() {
		return r.solver.solveWhole(ctx, newCheckpoint(r.db, r.plan.Rules, job.table()))
	}
	return r.solver.solvePart(ctx, job.Parts[0])
}

func (r *run) read(ctx context.Context, part index.Part) error {
	if err := r.memory.hold(part); err != nil {
		return err
	}
	cells, stride := r.memory.part(part)
	return r.db.Read(ctx, part, cells, stride, r.threads)
}

// write stores a job's parts. The claim on the first stands for the whole job.
func (r *run) write(ctx context.Context, job Job, first *store.Claim, sweeps int) error {
	for _, part := range job.Parts[1:] {
		claim, err := r.db.Claim(ctx, part)
		if err != nil {
			return err
		}
		err = r.writePart(ctx, part, claim, sweeps)
		if claim.Release(); err != nil {
			return err
		}
	}
	if err := r.writePart(ctx, job.Parts[0], first, sweeps); err != nil || !r.plan.Rules.Backward() {
		return err
	}
	return newCheckpoint(r.db, r.plan.Rules, job.table()).remove()
}

// writePart stores a part, unless the database has it.
func (r *run) writePart(ctx context.Context, part index.Part, claim *store.Claim, sweeps int) error {
	if r.db.Has(part) {
		return nil
	}
	cells, stride := r.memory.part(part)
	if err := claim.Write(ctx, cells, stride, r.threads, store.Meta{SolverVersion: Version, Sweeps: sweeps}); err != nil {
		return err
	}
	meter.SolveParts.Inc()
	return nil
}

func (r *run) finishWriting() (err error) {
	if r.writing != nil {
		err = <-r.writing
	}
	r.writing, r.written = nil, nil
	return err
}

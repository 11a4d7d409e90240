package runner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
)

// jobsAtOnce is how many jobs a run solves side by side, where the plan and the memory
// allow. Threads on separate jobs neither wait for each other nor fetch from each other's caches.
const jobsAtOnce = 2

// dispatcher decides which job a run starts next. It belongs to one goroutine, and
// alone changes what the run's memory holds, but for a task that is supplied in stages.
type dispatcher struct {
	*run
	waiting  []Job         // not yet begun, in the plan's order
	unsolved index.PartSet // the parts of those and of the tasks being solved
	tasks    []*task
	spare    []*solver.Settler // of the latest tasks, since compiling a table takes a while
}

// dispatch does the jobs, and returns once every task that it began has ended.
func (r *run) dispatch(ctx context.Context, jobs []Job) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d := &dispatcher{run: r, waiting: jobs, unsolved: index.PartSet{}}
	for _, job := range jobs {
		d.unsolved.Add(job.Parts...)
	}
	for {
		for began := true; began && err == nil; {
			began, err = d.beginNext(ctx)
		}
		counters.SolvePartsLeft.Set(float64(len(d.unsolved)))
		if len(d.tasks) == 0 {
			return err
		}
		if err != nil {
			stop()
		}
		err = cmp.Or(err, d.hear(<-r.news))
	}
}

func (d *dispatcher) hear(n news) error {
	if n.ended {
		d.tasks = slices.DeleteFunc(d.tasks, func(t *task) bool { return t == n.task })
		return n.err
	}
	d.unsolved.Remove(n.Parts...)
	d.tally.solved(n.Job, time.Now())
	d.spare = append(d.spare[max(len(d.spare)+1-jobsAtOnce, 0):], n.settler)
	return nil
}

// beginNext takes the first job that is ready and that no other run has, if there are
// threads and memory for it. With nothing else to do, it waits for the first of all.
func (d *dispatcher) beginNext(ctx context.Context) (began bool, err error) {
	solving, pinned := d.inHand()
	if len(d.waiting) == 0 || solving >= jobsAtOnce || d.threads == 1 && len(d.tasks) > 0 {
		return false, nil
	}
	for i, job := range d.waiting {
		if slices.ContainsFunc(job.Needs, d.unsolved.Has) {
			continue
		}
		if len(d.tasks) > 0 && !d.memory.fits(job, pinned) {
			return false, nil
		}
		if claim, err := d.db.TryClaim(job.Parts[0]); err == nil {
			return true, d.begin(ctx, i, claim, pinned)
		} else if !errors.Is(err, store.ErrBusy) {
			return false, err
		}
	}
	if len(d.tasks) > 0 {
		return false, nil
	}
	claim, err := d.db.Claim(ctx, d.waiting[0].Parts[0])
	if err != nil {
		return false, err
	}
	return true, d.begin(ctx, 0, claim, nil)
}

// inHand returns how many tasks are being solved, and the parts that must stay in memory.
func (d *dispatcher) inHand() (solving int, pinned []index.Part) {
	for _, t := range d.tasks {
		if pinned = append(pinned, t.Parts...); d.unsolved.Has(t.Parts[0]) {
			solving, pinned = solving+1, append(pinned, t.Needs...)
		}
	}
	return solving, pinned
}

// begin starts a waiting job, which it has the claim on.
func (d *dispatcher) begin(ctx context.Context, i int, claim *store.Claim, pinned []index.Part) error {
	t := &task{Job: d.waiting[i], claim: claim}
	d.waiting = slices.Delete(d.waiting, i, i+1)
	if holds(d.db, t.Parts) { // another run got there first
		claim.Release()
		d.unsolved.Remove(t.Parts...)
		d.tally.Others.Add(t.Positions())
		d.tally.skip(t.Job)
		return nil
	}
	d.tally.job.Store(t.ID())
	if !d.memory.fits(t.Job, pinned) {
		t.supply = d.supplyInStages(t.Job)
	} else if err := d.load(ctx, t.Job, d.waiting, pinned); err != nil {
		claim.Release()
		return err
	}
	if i := slices.IndexFunc(d.spare, func(s *solver.Settler) bool { return s.Table() == t.table() }); i >= 0 {
		t.settler = d.spare[i]
		d.spare = slices.Delete(d.spare, i, i+1)
	}
	d.tasks = append(d.tasks, t)
	go d.do(ctx, t)
	return nil
}

// supplyInStages serves a job whose needs do not all fit. No other job fits beside it.
func (r *run) supplyInStages(job Job) solver.Supply {
	stages := job.stages()
	return func(ctx context.Context, part index.Part) error {
		i := part.Number
		return r.load(ctx, stages[i], slices.Concat(stages[i+1:], stages[:i]), nil)
	}
}

// load gives a job its memory, and reads those of its needs that are not there.
func (r *run) load(ctx context.Context, job Job, later []Job, pinned []index.Part) error {
	r.memory.makeRoom(job, later, pinned)
	for _, need := range job.Needs {
		if r.memory.held.Has(need) {
			continue
		}
		if err := r.memory.hold(need); err != nil {
			return err
		}
		cells, stride := r.memory.part(need)
		if err := r.db.Read(ctx, need, cells, stride, r.threads); err != nil {
			return err
		}
	}
	return r.memory.hold(job.Parts...)
}

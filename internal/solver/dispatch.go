package solver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/store"
)

// jobsAtOnce is how many jobs a run solves side by side, where the plan and the memory
// allow. Threads on separate jobs neither wait for each other nor fetch from each other's caches.
const jobsAtOnce = 2

// dispatcher decides which job a run starts next. It belongs to one goroutine, and
// alone changes what the run's memory holds.
type dispatcher struct {
	*run
	waiting  []Job   // not yet begun, in the plan's order
	unsolved partSet // the parts of those and of the tasks being solved
	tasks    []*task
	spare    []*tableSolver // of the latest tasks, since compiling a table takes a while
}

// dispatch does the jobs, and returns once every task that it began has ended.
func (r *run) dispatch(ctx context.Context, jobs []Job) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d := &dispatcher{run: r, waiting: jobs, unsolved: partSet{}}
	for _, job := range jobs {
		d.unsolved.add(job.Parts...)
	}
	for {
		for began := true; began && err == nil; {
			began, err = d.beginNext(ctx)
		}
		meter.SolvePartsLeft.Set(float64(len(d.unsolved)))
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
	d.unsolved.remove(n.Parts...)
	d.spare = append(d.spare[max(len(d.spare)+1-jobsAtOnce, 0):], n.solver)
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
		if slices.ContainsFunc(job.Needs, d.unsolved.has) {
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
		if pinned = append(pinned, t.Parts...); d.unsolved.has(t.Parts[0]) {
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
		d.unsolved.remove(t.Parts...)
		d.tally.others.Add(t.Positions())
		return nil
	}
	d.tally.job.Store(t.ID())
	d.memory.makeRoom(t.Job, d.waiting, pinned)
	if err := d.load(ctx, t.Job); err != nil {
		claim.Release()
		return err
	}
	if i := slices.IndexFunc(d.spare, func(s *tableSolver) bool { return s.table == t.table() }); i >= 0 {
		t.solver = d.spare[i]
		d.spare = slices.Delete(d.spare, i, i+1)
	}
	d.tasks = append(d.tasks, t)
	go d.do(ctx, t)
	return nil
}

// load gives a job its memory, and reads those of its needs that are not there.
func (d *dispatcher) load(ctx context.Context, job Job) error {
	for _, need := range job.Needs {
		if d.memory.held.has(need) {
			continue
		}
		if err := d.memory.hold(need); err != nil {
			return err
		}
		cells, stride := d.memory.part(need)
		if err := d.db.Read(ctx, need, cells, stride, d.threads); err != nil {
			return err
		}
	}
	return d.memory.hold(job.Parts...)
}

package solver

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

// Options tunes Run. None of them changes a value.
type Options struct {
	Threads int   // 0 for every core
	Memory  int64 // the most bytes to use; 0 to choose from what is free

	// Progress, if not nil, is called a few times a second from one goroutine, with the
	// positions solved and planned, and the latest job begun.
	Progress func(done, total int64, part string)
}

// run is a solve in progress.
type run struct {
	rules   senet.Rules
	db      *store.DB
	threads int
	memory  *memory
	tally   *tally
	news    chan news
	writing sync.Mutex // held by the one task that is being written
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
	r := &run{rules: plan.Rules, db: db, threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)), tally: &tally{}, news: make(chan news)}
	if r.memory, err = reserveMemory(plan, budget); err != nil {
		return err
	}
	stopReports := r.tally.report(cost.Positions, options.Progress)
	err = r.dispatch(ctx, plan.Jobs)
	stopReports()
	return cmp.Or(err, r.memory.close())
}

func checkNeeds(db *store.DB, plan Plan) error {
	known := partSet{}
	for _, job := range plan.Jobs {
		for _, need := range job.Needs {
			if !known.has(need) && !db.Has(need) {
				return fmt.Errorf("part %s needs part %s, which is not solved yet", job.ID(), need.ID())
			}
			known.add(need)
		}
		known.add(job.Parts...)
	}
	return nil
}

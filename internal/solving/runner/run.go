// Package runner has package solver build a database: it plans the parts, locks them, finds
// them memory, keeps checkpoints and writes the results.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Options tunes Run. None of them changes a value.
type Options struct {
	Threads int   // 0 for every core
	Memory  int64 // the most bytes to use; 0 to choose from what is free

	// Wait is how long to wait for parts that the plan needs and another solve is to supply.
	Wait time.Duration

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
	if err := cmp.Or(checkParts(ctx, db, plan, options.Wait), db.CheckRoom(cost.Disk)); err != nil {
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

// checkParts returns an error unless each part of a plan is free to be written, and each part
// that it needs is there within some time.
func checkParts(ctx context.Context, db *store.DB, plan Plan, wait time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	known := index.PartSet{}
	for _, job := range plan.Jobs {
		for _, need := range job.Needs {
			if known.Has(need) {
				continue
			}
			if err := await(ctx, db, need); errors.Is(err, store.ErrMissing) {
				return fmt.Errorf("part %s needs part %s, which is not solved yet", job.ID(), need.ID())
			} else if err != nil {
				return err
			}
			known.Add(need)
		}
		for _, part := range job.Parts {
			if err := db.Find(part); err != nil && !errors.Is(err, store.ErrMissing) {
				return err
			}
		}
		known.Add(job.Parts...)
	}
	return nil
}

// await looks for a part until it is there or ctx ends.
func await(ctx context.Context, db *store.DB, part index.Part) error {
	const pause = 200 * time.Millisecond
	for {
		if err := db.Find(part); !errors.Is(err, store.ErrMissing) || errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return err
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

// Package runner has package solver build a database: it plans the parts, locks them, finds
// them memory, keeps checkpoints and writes the results.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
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
	// positions solved and planned, the latest job begun, and the time left, or 0 if that is not known yet.
	Progress func(done, total int64, part string, left time.Duration)
	// Notice, if not nil, is told of each table from an older solver that has to be solved again.
	Notice func(format string, args ...any)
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
	options.Threads = cmp.Or(options.Threads, runtime.GOMAXPROCS(0))
	budget, err := check(ctx, db, plan, options)
	if err != nil {
		return err
	}
	if outdated, err := findOutdated(ctx, db, plan, options); err != nil {
		return err
	} else if len(outdated) > 0 {
		db, plan = db.Without(outdated), plan.With(slices.Collect(maps.Keys(outdated)))
		if budget, err = check(ctx, db, plan, options); err != nil {
			return err
		}
	}
	r := &run{rules: plan.Rules, db: db, threads: options.Threads, tally: newTally(plan), news: make(chan news)}
	if r.memory, err = reserveMemory(plan, budget); err != nil {
		return err
	}
	stopReports := r.tally.report(options.Progress)
	err = r.dispatch(ctx, plan.Jobs)
	stopReports()
	return cmp.Or(err, r.memory.close())
}

// check returns the bytes of memory that a plan may use, or why it cannot be carried out.
func check(ctx context.Context, db *store.DB, plan Plan, options Options) (budget int64, err error) {
	if err := plan.Check(); err != nil {
		return 0, err
	}
	if budget, err = chooseBudget(plan, options.Memory); err != nil {
		return 0, err
	}
	return budget, cmp.Or(checkParts(ctx, db, plan, options.Wait), db.CheckRoom(plan.Cost().Disk))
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

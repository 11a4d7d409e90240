package solver

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/compiled"
)

// crew is the workers of one table, one for each thread.
type crew []*compiled.Worker

// share returns the job's share of the threads, which grows when another job is solved.
func (s *Settler) share() int {
	jobs := max(int(s.tally.Settlers.Load()), 1)
	return (s.threads + jobs - 1) / jobs
}

// atWork returns that share of the crew.
func (s *Settler) atWork() crew { return s.crew[:s.share()] }

// run does tasks 0 to count-1, handing them out in order. Task i waits until
// after(i) tasks are finished, if after is not nil. It stops early if ctx is cancelled.
func (c crew) run(ctx context.Context, count int, after func(task int) int, do func(alone crew, task int)) {
	var finished atomic.Int64
	parallel.Each(len(c), count, func(thread, task int) {
		for tries := 0; after != nil && finished.Load() < int64(after(task)); tries++ {
			pause(ctx, tries)
		}
		if ctx.Err() == nil {
			do(c[thread:thread+1], task)
		}
		finished.Add(1)
	})
}

// pause waits for another worker. Most waits are over in microseconds; a long one
// means that the other has lost its core, and spinning would only keep it off.
func pause(ctx context.Context, tries int) {
	if tries < 4000 {
		runtime.Gosched()
	} else {
		yield.Now(ctx) // which is where the other may be held
		time.Sleep(50 * time.Microsecond)
	}
}

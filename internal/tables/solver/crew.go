package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/base/yield"
)

// crew is the workers of one table, one for each thread.
type crew []*worker

// threads returns the job's share of the crew, which grows when another job is solved.
func (s *Settler) threads() crew {
	jobs := max(int(s.tally.Settlers.Load()), 1)
	return s.crew[:(len(s.crew)+jobs-1)/jobs]
}

// run does tasks 0 to count-1, handing them out in order. Task i waits until
// after(i) tasks are finished, if after is not nil. It stops early if ctx is cancelled.
func (c crew) run(ctx context.Context, count int, after func(task int) int, do func(w *worker, task int)) {
	var next, finished atomic.Int64
	work := func(w *worker) {
		for task := int(next.Add(1) - 1); task < count; task = int(next.Add(1) - 1) {
			for tries := 0; after != nil && finished.Load() < int64(after(task)); tries++ {
				pause(ctx, tries)
			}
			if ctx.Err() == nil {
				do(w, task)
			}
			finished.Add(1)
		}
	}
	var others sync.WaitGroup
	for _, w := range c[1:min(len(c), max(count, 1))] {
		others.Go(func() { work(w) })
	}
	work(c[0])
	others.Wait()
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

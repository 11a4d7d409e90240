package runner

import (
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/tables/solver"
)

// tally counts work as the workers do it, for any goroutine to read.
type tally struct {
	solver.Tally
	job   atomic.Value // the ID of the latest job begun
	total int64        // positions
	clock
}

func newTally(plan Plan) *tally {
	return &tally{total: plan.Cost().Positions, clock: clock{rules: plan.Rules, began: time.Now(), planned: effort(plan.Rules, plan.Jobs...)}}
}

const reportEvery = 200 * time.Millisecond

// report feeds the metrics and progress until stop is called.
func (t *tally) report(progress func(done, total int64, part string, left time.Duration)) (stop func()) {
	var solved int64
	update := func() {
		now := t.Solved.Load()
		counters.SolvePositions.Add(float64(now - solved))
		counters.SolveSweeps.Add(float64(t.Sweeps.Swap(0)))
		solved = now
		done := solved + t.Others.Load()
		counters.SolvePositionsLeft.Set(float64(t.total - done))
		if progress != nil {
			job, _ := t.job.Load().(string)
			progress(done, t.total, job, t.left(time.Now()))
		}
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for tick := time.Tick(reportEvery); ; {
			update()
			select {
			case <-tick:
			case <-stopping:
				update()
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

package solver

import (
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/meter"
)

// tally counts work as the workers do it, for any goroutine to read.
type tally struct {
	solved atomic.Int64 // positions settled, with a share of those still being swept
	others atomic.Int64 // planned positions that another run solved
	sweeps atomic.Int64 // passes over a block
	jobs   atomic.Int64 // being solved at this moment
	job    atomic.Value // the ID of the latest job begun
}

const reportEvery = 200 * time.Millisecond

// report feeds the metrics and progress until stop is called.
func (t *tally) report(total int64, progress func(done, total int64, part string)) (stop func()) {
	var solved int64
	update := func() {
		now := t.solved.Load()
		meter.SolvePositions.Add(float64(now - solved))
		meter.SolveSweeps.Add(float64(t.sweeps.Swap(0)))
		solved = now
		done := solved + t.others.Load()
		meter.SolvePositionsLeft.Set(float64(total - done))
		if progress != nil {
			job, _ := t.job.Load().(string)
			progress(done, total, job)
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

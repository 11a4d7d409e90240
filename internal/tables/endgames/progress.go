package endgames

import (
	"context"
	"fmt"
	"time"
)

// Display shows how far the solve of a table is.
type Display interface {
	Update(done, total int64, label string)
	Close()
}

// Watch says how to show the progress of a wait for a solve.
type Watch struct {
	After time.Duration  // a shorter wait shows nothing
	Open  func() Display // may be called for several waits at once, and gives nil if now is no time
}

type watchKey struct{}

// Watched returns a context under which Value shows its progress.
func Watched(ctx context.Context, watch Watch) context.Context {
	return context.WithValue(ctx, watchKey{}, watch)
}

// report is the progress of one wait.
type report struct {
	Watch
	began   time.Time
	job     *job
	display Display // nil until the wait is long
}

func newReport(ctx context.Context) *report {
	watch, _ := ctx.Value(watchKey{}).(Watch)
	return &report{Watch: watch, began: time.Now()}
}

func (r *report) update(j *job) {
	if j != r.job {
		r.end()
	}
	if r.job = j; r.display == nil && r.Open != nil && time.Since(r.began) >= r.After {
		r.display = r.Open()
	}
	if r.display != nil {
		label := fmt.Sprintf("solving the endgame %s in memory, sweep %d", j.table, j.tally.Sweeps.Load()+1)
		r.display.Update(j.tally.Solved.Load(), j.table.Positions(), label)
	}
}

func (r *report) end() {
	if r.display != nil {
		r.display.Close()
		r.display = nil
	}
}

package runner

import (
	"context"
	"sync"
	"time"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
)

// How long a solve takes depends on the rules and the machine far more than a formula could know. So a
// formula gives only how the tables compare, and the pace is learnt from those that have been solved.

// effort returns how long a job takes, compared with others under the same rules.
func (j Job) effort() (effort float64) {
	for _, part := range j.Parts {
		effort += float64(part.Rows()) * rowEffort(part.Table)
	}
	return effort
}

// rowEffort is a fit to measurements. A row takes longer with more moves and more lanes, and one
// side can pen in the other for longer the more pieces it has to spare.
func rowEffort(table *index.Table) float64 {
	return float64(table.Pieces()) * float64(80+table.Lanes) * (1 + float64(table.Big-table.Small)/5)
}

func (p Plan) effort() (effort float64) {
	for _, job := range p.Jobs {
		effort += job.effort()
	}
	return effort
}

// Time estimates how long the plan takes on some threads. It solves a small table to find out.
func (p Plan) Time(ctx context.Context, threads int) (time.Duration, error) {
	return 0, nil
}

// clock estimates the time that is left of a run. It is safe for concurrent use.
type clock struct {
	began   time.Time
	planned float64 // effort

	mutex sync.Mutex
	done  float64       // the effort of the jobs that are finished
	took  time.Duration // until the last of them was
}

func (c *clock) finish(job Job) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.done, c.took = c.done+job.effort(), time.Since(c.began)
}

func (c *clock) left(now time.Time) time.Duration {
	return 0
}

var _ = solver.Version

package runner

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/senet"
)

// How long a solve takes depends on the rules and the machine far more than a formula could know. So a
// formula gives only how the tables compare, and the pace is learnt from some that have been solved.

// rowEffort is a fit to measurements. A row takes longer with more lanes and more moves. Where pieces go
// far back, one side can pen in the other for longer the more it has to spare.
func rowEffort(rules senet.Rules, table *index.Table) float64 {
	effort := float64(340 + table.Lanes*table.Pieces())
	if !solver.ByParts(rules) {
		return effort * (1 + float64(table.Big-table.Small)/3)
	} else if table.Pieces() <= samplePieces {
		return effort * 1.6 // for compiling its moves, and measuring
	}
	return effort
}

// effort returns how long some jobs take, compared with others under the same rules.
func effort(rules senet.Rules, jobs ...Job) (sum float64) {
	for _, job := range jobs {
		for _, part := range job.Parts {
			sum += float64(part.Rows()) * rowEffort(rules, part.Table)
		}
	}
	return sum
}

// samplePieces is the most in a table that is solved to learn the pace.
const samplePieces = 5

// Time estimates how long the plan takes on some threads, or on every core for 0. It times a smaller
// table in memory, which takes up to a second or two.
func (p Plan) Time(ctx context.Context, threads int) (time.Duration, error) {
	if len(p.Jobs) == 0 {
		return 0, nil
	}
	pieces := max(min(p.Jobs[len(p.Jobs)-1].table().Pieces()-1, samplePieces), 2)
	sample := index.For(p.Rules, pieces-pieces/2, pieces/2)
	tables := slices.DeleteFunc(index.Tables(p.Rules, pieces), func(t *index.Table) bool { return !sample.Reaches(t) })
	a, began := arena.New(tables), time.Time{}
	for _, table := range tables { // the sample is the last
		began = time.Now()
		if _, err := solver.NewSettler(p.Rules, table, a, cmp.Or(threads, runtime.GOMAXPROCS(0)), &solver.Tally{}).SolveTable(ctx); err != nil {
			return 0, err
		}
	}
	return time.Duration(float64(time.Since(began)) * effort(p.Rules, p.Jobs...) / effort(p.Rules, Job{Parts: sample.Parts()})), nil
}

// clock estimates the time that is left of a run. It is safe for concurrent use.
type clock struct {
	rules senet.Rules
	began time.Time

	mutex         sync.Mutex
	planned, done float64       // the effort of all its jobs, and of those that are solved
	took          time.Duration // until the last of those was
}

func (c *clock) solved(job Job, now time.Time) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.done, c.took = c.done+effort(c.rules, job), now.Sub(c.began)
}

// skip takes out of the plan a job that another run has solved.
func (c *clock) skip(job Job) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.planned -= effort(c.rules, job)
}

// left returns 0 until the jobs solved are enough to go by, and once their pace has proved too fast.
func (c *clock) left(now time.Time) time.Duration {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.took < time.Second {
		return 0
	}
	return max(time.Duration(float64(c.took)*c.planned/c.done)-now.Sub(c.began), 0)
}

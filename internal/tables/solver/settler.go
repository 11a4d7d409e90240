package solver

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Settler solves the jobs of one table, one at a time.
type Settler struct {
	rules   senet.Rules
	table   *index.Table
	arena   *arena.Arena
	threads int
	tally   *Tally

	// These are made for the first job that the kernels take.
	crew   crew
	stalls *stalls
}

// NewSettler returns one for a table, whose rows and those of SmallerTables are in a.
func NewSettler(rules senet.Rules, table *index.Table, a *arena.Arena, threads int, t *Tally) *Settler {
	return &Settler{rules: rules, table: table, arena: a, threads: threads, tally: t}
}

// Table returns the table that s is for.
func (s *Settler) Table() *index.Table { return s.table }

// Job is parts that Needs says must be solved together.
type Job struct {
	Parts []index.Part
	// Others gives the value of any position outside Parts that play can reach. It is safe for
	// concurrent use. If it is nil, they are all in the arena. Beyond what the job Needs, it may give drift.ErrOutOfReach.
	Others lookahead.Values
	// Fits, if not nil, reports whether there is room for some bytes beside the job's rows.
	Fits func(bytes int64) bool

	// These serve a table that is solved whole, and may be nil. With no Supply, all the needs are in the arena.
	Checkpoint Checkpoint
	Supply     Supply
}

// Result describes a solved job.
type Result struct {
	Sweeps int     // the most that a block took
	Error  float64 // as measured
}

// work is a job in hand.
type work struct {
	*Settler
	Job
	first, end int64        // its rows
	largeBlock sync.Mutex   // see settlePlainly
	counted    atomic.Int64 // its positions that the Tally has
}

// Solve settles a job until its error is within MaxError.
func (s *Settler) Solve(ctx context.Context, job Job) (result Result, err error) {
	w := &work{Settler: s, Job: job, first: job.Parts[0].First, end: job.Parts[len(job.Parts)-1].End}
	switch plainly, refusal := Plainly(s.rules, s.table); {
	case refusal != nil:
		return result, refusal
	case plainly:
		result, err = w.solvePlainly(ctx)
	default:
		result, err = w.solveByRows(ctx)
	}
	if err == nil {
		s.tally.Solved.Add((w.end-w.first)*int64(s.table.Lanes) - w.counted.Load())
	} else if errors.Is(err, ErrUnsettled) {
		err = fmt.Errorf("table %s %w to within %.0e under %s, so it is not kept", s.table, err, MaxError, s.rules.Short())
	}
	return result, err
}

func (s *Settler) compile() error {
	if s.crew != nil {
		return nil
	}
	moves, err := compiled.New(s.rules, s.table, s.arena)
	for err == nil && len(s.crew) < s.threads {
		s.crew = append(s.crew, moves.NewWorker())
	}
	return err
}

// takeCare sets what counts as stuck.
func (s *Settler) takeCare(care int32) {
	if s.stalls == nil || s.stalls.care != care {
		s.stalls = newStalls(s.rules, s.table, care)
	}
}

// holds reports whether a position whose game is not over is one of the job's.
func (w *work) holds(p senet.Position) bool {
	occupied := p.Mine | p.Theirs
	if occupied.Count() != w.table.Pieces() {
		return false
	} else if w.end-w.first == w.table.Rows {
		return true
	}
	row := w.table.Row(occupied)
	return w.first <= row && row < w.end
}

// value is the lookahead.Values of the job's cells as they stand, and of all that they lead to.
func (w *work) value(p senet.Position) (float64, error) {
	switch {
	case p.Mine == 0 || p.Theirs == 0:
		return w.rules.Score(p), nil
	case w.holds(p):
		return index.Chance(*w.arena.Cell(w.table, p)), nil
	case w.Others != nil:
		return w.Others(p)
	}
	return w.arena.Value(w.rules, p), nil
}

package runner

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// audit looks at the parts that a plan builds on, for those from before the solver measured its error.
type audit struct {
	Options
	rules    senet.Rules
	db       *store.DB
	stored   *evaldb.DB
	versions map[index.Part]int // of the parts held
	precise  *plain.Tables      // once they have been needed
}

// findOutdated returns the older parts that would keep a plan from solver.MaxError, and so must be solved again.
func findOutdated(ctx context.Context, db *store.DB, plan Plan, options Options) (outdated map[index.Part]store.Edition, err error) {
	a := &audit{Options: options, rules: plan.Rules, db: db, stored: evaldb.Open(db.Root(), plan.Rules, evaldb.Options{}), versions: map[index.Part]int{}}
	defer a.stored.Close()
	needs := index.PartSet{}
	for _, job := range plan.Jobs {
		needs.Add(job.Needs...)
	}
	older, outdated := map[*index.Table][]Job{}, map[index.Part]store.Edition{}
	for _, job := range planAll(plan.Rules, needs).Jobs {
		for _, part := range job.Parts {
			if info, err := db.Info(part); err == nil && db.Has(part) { // any other is to be solved, or fails when it is read
				a.versions[part] = info.SolverVersion
			}
		}
		if slices.ContainsFunc(job.Parts, a.isOlder) {
			older[job.table()] = append(older[job.table()], job)
		}
	}
	for _, table := range index.Tables(plan.Rules, 2*index.MaxSide) {
		sound, err := a.sound(ctx, older[table])
		if err != nil {
			return nil, err
		} else if sound {
			continue
		}
		if a.Notice != nil {
			a.Notice("table %s is from an older solver, and not close enough to build on, so it is solved again first", table)
		}
		for _, job := range older[table] {
			for _, part := range job.Parts {
				outdated[part], a.versions[part] = db.Edition(part), solver.Version
			}
		}
	}
	return outdated, nil
}

func (a *audit) isOlder(part index.Part) bool {
	version, held := a.versions[part]
	return held && !solver.Measured(version)
}

// sound reports whether the older jobs of a table can stay.
func (a *audit) sound(ctx context.Context, jobs []Job) (bool, error) {
	var parts []index.Part
	for _, job := range jobs {
		// The games can miss what a part has inherited from one that has since been solved again.
		loose := solver.StatedError(a.versions[job.Parts[0]], a.rules, job.table()) > solver.MaxError
		if loose && slices.ContainsFunc(job.Needs, func(need index.Part) bool { return !a.isOlder(need) }) {
			return false, nil
		}
		parts = append(parts, job.Parts...)
	}
	switch {
	case len(parts) == 0:
		return true, nil
	case parts[0].Table.Pieces() <= plain.QuickPieces:
		return a.nearPrecise(ctx, parts)
	}
	sound, err := solver.Sound(ctx, a.rules, parts, a.stored.Probe, a.Threads)
	if errors.Is(err, evaldb.ErrNotFound) || errors.Is(err, evaldb.ErrDamaged) { // what cannot be measured is not relied on
		return false, nil
	}
	return sound, err
}

// nearPrecise compares every cell of some parts with double precision.
func (a *audit) nearPrecise(ctx context.Context, parts []index.Part) (near bool, err error) {
	table := parts[0].Table
	if a.precise == nil || a.precise.Of(table) == nil {
		if a.precise, err = plain.Solve(ctx, a.rules, index.Tables(a.rules, table.Pieces()), a.Threads); err != nil {
			return false, err
		}
	}
	gap := 0.0
	for _, part := range parts {
		wins := a.precise.Of(table)[part.First*int64(table.Lanes):]
		if err := a.db.Scan(ctx, part, func(cells []uint16) {
			for i, cell := range cells {
				gap = max(gap, math.Abs(index.Chance(cell)-wins[i]))
			}
			wins = wins[len(cells):]
		}); err != nil {
			return false, err
		}
	}
	return gap <= solver.Aim, nil
}

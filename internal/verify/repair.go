package verify

import (
	"context"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/solver"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

// Repair takes some parts, named in the order of solving, out of the database dir and
// solves them again.
func Repair(ctx context.Context, dir string, rules senet.Rules, ids []string, options solver.Options) error {
	db, plan := store.Open(dir, rules), solver.Plan{Rules: rules}
	for _, id := range ids {
		part, err := index.ParsePart(rules, id)
		if err != nil {
			return err
		}
		if err := discard(ctx, db, part); err != nil {
			return err
		}
		// Where pieces move backward, a table's parts are one job.
		if job := solver.PlanPart(rules, part).Jobs[0]; len(plan.Jobs) == 0 || plan.Jobs[len(plan.Jobs)-1].ID() != job.ID() {
			plan.Jobs = append(plan.Jobs, job)
		}
	}
	return solver.Run(ctx, db, plan, options)
}

func discard(ctx context.Context, db *store.DB, part index.Part) error {
	claim, err := db.Claim(ctx, part)
	if err != nil {
		return err
	}
	defer claim.Release()
	return claim.Discard()
}

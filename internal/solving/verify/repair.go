package verify

import (
	"context"
	"maps"
	"slices"

	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Repair solves again the parts that Senet found faulty in the database dir. Each stays until its
// replacement is ready, and one that another repair has replaced meanwhile is left alone.
func Repair(ctx context.Context, dir string, rules senet.Rules, faults []Fault, options runner.Options) error {
	plan, faulty := runner.Plan{Rules: rules}, editions{}
	for _, fault := range faults {
		maps.Copy(faulty, fault.suspects)
	}
	for _, part := range slices.SortedFunc(maps.Keys(faulty), index.CompareParts) {
		// Where pieces move backward, a table's parts are one job.
		if job := runner.PlanPart(rules, part).Jobs[0]; len(plan.Jobs) == 0 || plan.Jobs[len(plan.Jobs)-1].ID() != job.ID() {
			plan.Jobs = append(plan.Jobs, job)
		}
	}
	return runner.Run(ctx, store.Open(dir, rules).Without(faulty), plan, options)
}

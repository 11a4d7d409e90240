package verify

import (
	"context"
	"maps"
	"slices"

	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Repair solves again the parts that Senet found faulty in the database dir. Each stays until its
// replacement is ready, and one that another repair has replaced meanwhile is left alone.
func Repair(ctx context.Context, dir string, rules senet.Rules, faults []Fault, options runner.Options) error {
	faulty := editions{}
	for _, fault := range faults {
		maps.Copy(faulty, fault.suspects)
	}
	plan := runner.Plan{Rules: rules}.With(slices.Collect(maps.Keys(faulty)))
	return runner.Run(ctx, store.Open(dir, rules).Without(faulty), plan, options)
}

// Package solver settles a table in memory. It makes no system calls; package runner has those.
//
// Swaps, lost throws and the water make cycles, so no search ends. The solver instead
// repeats one step of expectimax over every position until the values hold still, a
// row of positions at a time. docs/solver.md gives the method, and docs/solution.md the error.
package solver

import (
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Version is stored with each part. It rises with any change that alters the low
// bits of a value.
const Version = 3

// StatedError returns the most by which a chance in a table is held to differ from
// the true one. It is measured, not proved: see docs/solution.md.
func StatedError(rules senet.Rules, table *index.Table) float64 {
	if table.Pieces() <= 7 && plain(rules) {
		return 1e-4
	}
	return 2e-4
}

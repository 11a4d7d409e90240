// Package solver settles a table in memory. It makes no system calls; package runner has those.
//
// Swaps, lost throws and the water make cycles, so no search ends. The solver instead repeats one
// throw of expectimax over every position until it measures that the values are right. That throw
// is in packages compiled and plain. This one has the order of the work and the test for stopping,
// which docs/architecture.md explains.
package solver

import "github.com/senet/senet/internal/tables/plain"

// Version is stored with each part. It rises with any change that alters the low
// bits of a value.
const Version = 5

// MaxError is the most by which a chance from this Version is held to differ from the true one.
const MaxError = 1e-4

// ErrUnsettled matches the error of a table that could not be brought within MaxError.
var ErrUnsettled = plain.ErrUnsettled

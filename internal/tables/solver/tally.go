package solver

import "sync/atomic"

// Tally counts work as Settlers do it, for any goroutine to read.
type Tally struct {
	Solved atomic.Int64 // positions settled, with a share of those still being swept
	Others atomic.Int64 // positions that an earlier run, or another, solved
	Sweeps atomic.Int64 // passes over a block

	// Settlers is how many are at work at this moment, and so share the threads. Their caller keeps it.
	Settlers atomic.Int64
}

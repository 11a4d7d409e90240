package solver

import "sync/atomic"

// Tally counts work as Settlers do it, for any goroutine to read.
type Tally struct {
	Solved atomic.Int64 // positions settled, with a share of those still being swept
	Others atomic.Int64 // positions that an earlier run, or another, solved
	Sweeps atomic.Int64 // of a block

	// Settlers is how many are at work at this moment, and so share the threads. Their caller keeps it.
	Settlers atomic.Int64
}

// credit returns how many of a row's lanes count as solved after some sweeps.
func (s *Settler) credit(sweeps int) int {
	left := s.table.Lanes
	for range sweeps {
		left -= left / 4
	}
	return s.table.Lanes - left
}

// count adds some of the job's positions to one of the Tally's counts.
func (w *work) count(to *atomic.Int64, positions int64) {
	to.Add(positions)
	w.counted.Add(positions)
}

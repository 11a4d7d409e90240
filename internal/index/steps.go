package index

import "math/bits"

// StepRows returns how far a row's rank falls when the piece on a place moves one
// place forward, onto an empty one.
func StepRows(places uint32, place int) int64 {
	return choose[(place-1)&31][bits.OnesCount32(places&(1<<place-1))&15]
}

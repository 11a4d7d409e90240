package rowkernel

import "math/bits"

// Far is a move to another row: its Shuffle, and how far that row lies from this one.
type Far int64

const shuffleBits = 24

// NewFar packs a move whose row starts distance cells, a multiple of Width, further on.
func NewFar(s Shuffle, distance int) Far { return Far(distance/Width)<<shuffleBits | Far(s) }

func (f Far) shuffle() Shuffle { return Shuffle(f & (1<<shuffleBits - 1)) }
func (f Far) distance() int    { return int(f>>shuffleBits) * Width }

// StepPieces is how many pieces, from the front, can have their steps listed as such.
const StepPieces = 64 / MaxThrows

// StepSet is a set of steps, with StepPieces bits for each throw.
type StepSet uint64

// With returns the set with the step of a piece by a throw, both numbered from 0, added.
func (s StepSet) With(piece, throw int) StepSet { return s | 1<<(throw*StepPieces+piece) }

// First returns the piece and throw of one step in a set that is not empty.
func (s StepSet) First() (piece, throw int) {
	bit := uint(bits.TrailingZeros64(uint64(s)))
	return int(bit % StepPieces), int(bit / StepPieces)
}

// StepsBy returns the set of every piece's step by a throw.
func StepsBy(throw int) StepSet { return (1<<StepPieces - 1) << (throw * StepPieces) }

// MaxMoves bounds the moves of each kind that one row can list.
const MaxMoves = 256

// Moves lists the moves of a row. Each is relative to the row, so what holds for the
// next row too need not be listed again.
type Moves struct {
	Far   [MaxMoves]Far                  // to other rows
	Near  [MaxMoves]Shuffle              // within the row
	Steps [MaxTiers][16][MaxThrows]int32 // how many rows further on each leads, by tier, piece and throw
	Listed
}

// Listed says which entries of Moves count.
type Listed struct {
	FarCount, NearCount int
	Stepping            [MaxTiers]StepSet // by tier
}

// Package rowkernel solves one row of a table, from a list of its moves as shuffles of lanes.
// It knows no rules. docs/architecture.md has the words that it uses.
package rowkernel

import (
	"slices"
)

//go:generate go run -C ../gen ./rows -out ../rowkernel/rows_amd64.s
//go:generate go run -C ../gen ./arm64 rows ../rowkernel/rows_arm64.s

// Width is the number of 16-bit lanes in a vector of AVX2.
const Width = 16

// wide is the number in a vector of AVX-512.
const wide = 2 * Width

// Margin is how many cells before and after a row the kernels may read, and then ignore.
const Margin = wide

// window is how many neighbouring lanes one half of an AVX2 vector can pick from.
const window = Width / 2

// Row computes one row of a table after another: for every lane, the mean over the
// throws of the best move's value. Each worker needs its own.
//
// The generator in gen/rows reads the fields by name.
type Row struct {
	Moves // first, so that the kernels find its fields at their own offsets

	// The row is settled after a round that changes no lane by more than Tolerance, or
	// after Rounds rounds. Rounding can keep a lane flickering by one unit for ever, so
	// a round that changes no more than that counts as FlickerCost rounds.
	Tolerance, Rounds, FlickerCost int

	weighing        *weighing
	total, rounding uint16 // see RoundTies

	cells                 []uint16
	ops                   []op
	picks                 []uint16
	shape                 Shape
	solve                 func(r *Row, at int) int // the kernel for that shape, or its twin
	lanes                 int
	stride                int      // the cells from one row to the next
	width                 int      // the lanes in a vector of the kernels in use
	padded                int      // the lanes of a row, in whole vectors of that width
	real                  []uint16 // all ones in those that are not padding
	rowBytes, paddedBytes int
	slots, throws         int
	vectorBytes           int // of each vector's share of best

	stepping  [maxSlots]uint16 // the pieces with a step, by slot
	stepPlace [maxSlots]uint8  // where each slot's entries start in Steps
	stepMasks []uint16         // see Program
	passing   uint64
	group     int // vectors in one call of the kernel for steps

	// For each throw, how many bytes before the passed row in work lies the row that it reads when
	// it is lost: 0, or the distance to the row itself. anyLostAgain is 0 if they are all 0.
	lostBack     [MaxThrows]int
	anyLostAgain int

	bundles [][2]uintptr // the source and the header of each bundle of the Far moves

	// A round updates the lower half of the row and then the upper. Passing the turn
	// leads from each to the other, so that settles it about twice as fast as one update.
	lowerOps, upperOps []op // the ops of Near, end to end
	upper              int  // the byte offset of the upper half, which a row of one vector lacks

	//	| a spare vector | the row | a spare vector | the row with the turn passed |
	//
	// The passed row is the row reversed, so its padding lands in the spare vector before
	// it. ClosedForm keeps 32-bit sums here instead, after a vector of zeros.
	work []uint16
	// For each vector of the row: the best value so far in every slot, then the same
	// from the Far moves alone. 0 is no move.
	best []uint16
}

// NewRow returns a worker for the rows, in cells, of the table that p was compiled
// for. No shuffle may be added to p afterwards.
func NewRow(p *Program, cells []uint16) *Row {
	r := &Row{
		cells: cells, ops: p.ops, picks: p.picks, shape: p.shape, solve: kernelFor(p.shape, p.width), lanes: p.lanes, stride: p.stride, width: p.width, padded: p.padded,
		bundles:  make([][2]uintptr, MaxMoves*p.longest/bundleOps+bundlesListed),
		lowerOps: make([]op, MaxMoves*p.longest+opsCopied),
		upperOps: make([]op, MaxMoves*p.longest+opsCopied),
		upper:    laneBytes * p.lower(),
		work:     make([]uint16, Margin+2*p.width+2*p.padded)[Margin:], // ClosedForm reads before it, for padding lanes
		best:     make([]uint16, 2*p.shape.Slots()*p.padded),
		real:     append(slices.Repeat([]uint16{ones}, p.lanes), make([]uint16, p.padded-p.lanes)...),
	}
	r.rowBytes, r.slots, r.stepMasks, r.passing = laneBytes*p.stride, p.shape.Slots(), p.stepMasks, p.passing
	r.paddedBytes, r.vectorBytes = laneBytes*p.padded, 2*r.slots*p.width*laneBytes
	r.throws, r.weighing, r.total = p.shape.Throws(), newWeighing(p.shape.Odds), uint16(p.shape.Odds.total())
	vectors := p.padded / p.width
	calls := (vectors + maxGroup - 1) / maxGroup
	r.group = (vectors + calls - 1) / calls
	for slot := range r.stepPlace {
		tier, t := p.shape.Split(slot)
		r.stepPlace[slot] = uint8(tier*len(r.Steps[0])*MaxThrows + t)
	}
	for t, again := range p.shape.LostAgain {
		if again {
			r.lostBack[t], r.anyLostAgain = laneBytes*(p.padded+p.width), 1
		}
	}
	return r
}

const (
	ones      = 0xFFFF
	laneBytes = 2
	maxSlots  = MaxTiers*MaxThrows + 1
)

// Solve computes the row that starts at cell at, from its Moves and starting from the
// values that it has, and returns the most that any lane changed. ClosedForm starts
// from nothing and returns 0.
func (r *Row) Solve(at int) (change int) {
	r.startFromSteps(at)
	return r.solve(r, at)
}

package rowkernel

import (
	"errors"
	"slices"

	"github.com/senet/senet/internal/simd"
)

// op fills one vector of a slot from two windows of a row, keeping the greater value in
// each lane. Under AVX2 each half of the vector picks from its own window, and under
// AVX-512 any lane picks from either. The zero op does nothing.
//
// A Near shuffle is a header and then the ops for each half of the row, which its low
// and high count. A Far shuffle is bundles of a header and bundleOps ops; in each
// header, low is the number of bundles, and high is all ones if values are complemented.
type op struct {
	low, high uint16 // the first lane of each window
	picks     uint16 // where in Program.picks
	out       uint16 // where in Row.best
}

// picks says what each lane of a vector takes from an op's windows. For VPSHUFB that is
// two bytes, or noPick. For VPERMI2W it is widePick plus a lane, or 0.
type picks [wide]uint16

const (
	noPick    = 0x8080
	widePick  = 0x8000
	unit      = 4 // lanes: out and picks count in these, as x86 indexes of scale 8
	bundleOps = 2

	// The kernels write lists this many entries at a time, so they need as much slack.
	bundlesListed = 6
	opsCopied     = 8
)

// Shuffle is a compiled move: it gives each lane of a row the value of some lane of
// a row, or none.
type Shuffle uint32

// NoLane marks, in the lanes of a move, those in which it is illegal.
const NoLane = -1

// Program holds the compiled moves of one table.
type Program struct {
	shape         Shape
	lanes, stride int
	width, padded int // see Row
	ops           []op
	picks         []uint16
	known         map[picks]uint16
	longest       int // the most ops in a shuffle
	err           error

	// For each piece, a row of all ones in the lanes where it is the thrower's, then
	// that row's complement with each vector reversed.
	stepMasks []uint16
	passing   uint64 // the slots whose throws pass the turn
}

// Stride returns the cells from one row to the next: lanes, rounded up to a multiple of Width.
func Stride(lanes int) int { return (lanes + Width - 1) / Width * Width }

// Wide vectors are for rows of this many lanes. Shorter rows gain nothing, and much longer
// ones need more controls than an op can name.
const minWideLanes, maxWideLanes = 100, 256

// NewProgram returns an empty program for rows of some lanes.
func NewProgram(lanes int, shape Shape) *Program {
	p := &Program{shape: shape, lanes: lanes, stride: Stride(lanes), width: Width, ops: make([]op, opsCopied), known: map[picks]uint16{}}
	// The values are the same at either width only if the halves of a row are.
	if simd.Kernels && simd.AVX512 && !shape.ClosedForm && lanes >= minWideLanes && lanes <= maxWideLanes && p.lower()%wide == 0 {
		p.width = wide
	}
	p.padded = (lanes + p.width - 1) / p.width * p.width
	p.intern(p.idle())
	return p
}

// AddFar compiles a move that gives each lane l the value of lane from[l] in another
// row, of sourceLanes lanes, or that value's complement if the turn passes.
func (p *Program) AddFar(slot int, from []int, sourceLanes int, passes bool) Shuffle {
	ops := interleave(p.compile(slot, from, 0, Stride(sourceLanes)))
	for len(ops)%bundleOps != 0 {
		// An idle op stores too, so it is sent where no other op does.
		last, lane := ops[len(ops)-1], (len(p.ops)+len(ops))*p.width%p.padded
		ops = append(ops, op{last.low, last.high, 0, p.out(lane, p.shape.Slots()+slot)})
	}
	header := op{low: uint16(len(ops) / bundleOps)}
	if passes {
		header.high = ones
	}
	var bundles []op
	for bundle := range slices.Chunk(ops, bundleOps) {
		bundles = append(append(bundles, header), bundle...)
	}
	return p.add(bundles)
}

// AddNear compiles a move that gives each lane l the value of lane from[l] in the same
// row, or if the turn passes what a lost throw would give there.
func (p *Program) AddNear(slot int, from []int, passes bool) Shuffle {
	first := p.width
	if passes {
		first += p.padded + p.width
	}
	byVector := p.compile(slot, from, first, p.stride)
	lower, upper := interleave(byVector[:p.lower()/p.width]), interleave(byVector[p.lower()/p.width:])
	return p.add(slices.Concat([]op{{low: uint16(len(lower)), high: uint16(len(upper))}}, lower, upper))
}

// Err returns why the shuffles that were added cannot be run, if they cannot.
func (p *Program) Err() error { return p.err }

// lower returns the lanes in the lower half of a row, in whole vectors.
func (p *Program) lower() int { return max(Width, (p.lanes+Width)/2/Width*Width) }

func (p *Program) add(ops []op) Shuffle {
	start := len(p.ops) - opsCopied
	p.ops = append(append(p.ops[:start], ops...), make([]op, opsCopied)...)
	p.longest = max(p.longest, len(ops))
	return Shuffle(start)
}

// out returns the place in Row.best of the vector that starts at a lane.
func (p *Program) out(lane, slot int) uint16 {
	return uint16((2*p.shape.Slots()*lane + slot*p.width) / unit)
}

// interleave takes an op from each vector in turn, since one must wait for the last
// that stored to the same vector.
func interleave(byVector [][]op) (ops []op) {
	for turn, before := 0, -1; before < len(ops); turn++ {
		before = len(ops)
		for _, list := range byVector {
			if turn < len(list) {
				ops = append(ops, list[turn])
			}
		}
	}
	return ops
}

// compile covers the lanes of each vector with as few windows as it can.
func (p *Program) compile(slot int, from []int, first, stride int) (byVector [][]op) {
	left := slices.Repeat([]int{NoLane}, p.padded)
	copy(left, from)
	for lane := 0; lane < p.padded; lane += p.width {
		var ops []op
		for {
			control := p.idle()
			low, anyLow := p.takeWindow(left[lane:], &control, 0, stride)
			high, anyHigh := p.takeWindow(left[lane:], &control, 1, stride)
			if !anyLow && !anyHigh {
				break
			}
			if !anyLow { // an idle half may as well read what is being read anyway
				low = high
			} else if !anyHigh {
				high = low
			}
			for _, share := range p.shares(control) {
				ops = append(ops, op{uint16(first + low), uint16(first + high), p.intern(share), p.out(lane, slot)})
			}
		}
		byVector = append(byVector, ops)
	}
	return byVector
}

// manyControls is well short of the 16,384 that an op can name under AVX2. Only tables of twelve
// pieces or more come near it.
const manyControls = 11_000

// shares returns the controls that together pick what one does. Once there are many, a new
// one is done half a vector at a time, since few halves are new.
func (p *Program) shares(control picks) []picks {
	if _, known := p.known[control]; known || len(p.known) < manyControls || p.width == wide {
		return []picks{control}
	}
	low, high := p.idle(), p.idle()
	copy(low[:window], control[:])
	copy(high[window:], control[window:])
	return []picks{low, high}
}

// takeWindow finds a window that serves some of the lanes left, as an op's first
// or second, writes their picks and strikes them off.
func (p *Program) takeWindow(left []int, control *picks, which, stride int) (start int, found bool) {
	if p.width == wide {
		return takeWideWindow(left[:wide], control, which)
	}
	left, start = left[which*window:][:window], stride-window
	for _, lane := range left {
		if lane != NoLane {
			start, found = min(start, lane), true
		}
	}
	for l, lane := range left {
		if lane != NoLane && lane < start+window {
			control[which*window+l], left[l] = 0x0100+0x0202*uint16(lane-start), NoLane
		}
	}
	return start, found
}

// takeWideWindow takes one of the source's own vectors. Free windows would make fewer
// ops, but each would straddle two cache lines, which costs more.
func takeWideWindow(left []int, control *picks, which int) (start int, found bool) {
	for l, lane := range left {
		if lane != NoLane && !found {
			start, found = lane/wide*wide, true
		}
		if lane != NoLane && lane/wide == start/wide {
			control[l], left[l] = widePick+uint16(which*wide+lane%wide), NoLane
		}
	}
	return start, found
}

// idle returns the control that picks nothing.
func (p *Program) idle() picks {
	if p.width == wide {
		return picks{}
	}
	return picks(slices.Repeat([]uint16{noPick}, wide))
}

func (p *Program) intern(control picks) uint16 {
	at, ok := p.known[control]
	if !ok {
		if len(p.picks)/unit > ones {
			p.err = errors.New("its moves need more shuffle controls than the kernels can name")
			return 0
		}
		at = uint16(len(p.picks) / unit)
		p.known[control] = at
		p.picks = append(p.picks, control[:p.width]...)
	}
	return at
}

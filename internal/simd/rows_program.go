package simd

import "slices"

// op fills one vector of a slot from two windows of a row, keeping the greater
// value in each lane. The first op of a shuffle is its header instead: low is the
// number of ops that follow, and high is all ones if values are complemented.
type op struct {
	low, high uint16 // the first lane of the window for each half of the vector
	out       uint16 // where in Row.best, in fours of lanes
	picks     uint16 // index into Program.picks
}

// picks is a VPSHUFB control: for each lane, the two bytes that it takes from its
// half's window, or noPick.
type picks [Width]uint16

const (
	noPick    = 0x8080
	outUnit   = 4  // lanes, so that the offset is an x86 index of scale 8
	opsCopied = 16 // ops are copied this many at a time, so lists have this much slack
)

// Shuffle is a compiled move: it gives each lane of a row the value of some lane of
// a row, or none. The zero Shuffle gives none to any.
type Shuffle uint32

// NoLane marks, in the lanes of a move, those in which it is illegal.
const NoLane = -1

// Program holds the compiled moves of one table.
type Program struct {
	ending        Ending
	lanes, stride int
	ops           []op
	picks         []picks
	known         map[picks]uint16
	longestNear   int
}

// Stride returns the cells from one row to the next: lanes, in whole vectors.
func Stride(lanes int) int { return (lanes + Width - 1) / Width * Width }

// NewProgram returns an empty program for rows of some lanes.
func NewProgram(lanes int, ending Ending) *Program {
	return &Program{ending: ending, lanes: lanes, stride: Stride(lanes), ops: make([]op, opsCopied), known: map[picks]uint16{}}
}

// AddFar compiles a move that gives each lane l the value of lane from[l] in another
// row, of sourceLanes lanes, or that value's complement if the turn passes.
func (p *Program) AddFar(slot int, from []int, sourceLanes int, passes bool) Shuffle {
	header := op{}
	if passes {
		header.high = ones
	}
	return p.add(header, p.compile(slot, from, 0, Stride(sourceLanes)))
}

// AddNear compiles a move that gives each lane l the value of lane from[l] in the same
// row, or if the turn passes what a lost throw would give there.
func (p *Program) AddNear(slot int, from []int, passes bool) Shuffle {
	first := Width
	if passes {
		first += p.stride
	}
	ops := p.compile(slot, from, first, p.stride)
	p.longestNear = max(p.longestNear, len(ops))
	return p.add(op{}, ops)
}

func (p *Program) add(header op, ops []op) Shuffle {
	if len(ops) == 0 {
		return 0
	}
	header.low = uint16(len(ops))
	start := max(1, len(p.ops)-opsCopied)
	p.ops = append(append(append(p.ops[:start], header), ops...), make([]op, opsCopied)...)
	return Shuffle(start)
}

// compile covers the lanes with as few windows as it can. Ops for one vector are
// kept apart, since each must wait for the store of the one before.
func (p *Program) compile(slot int, from []int, first, stride int) (ops []op) {
	left := slices.Repeat([]int{NoLane}, p.stride)
	copy(left, from)
	for before := -1; before != len(ops); {
		before = len(ops)
		for lane := 0; lane < p.stride; lane += Width {
			var control picks
			low, anyLow := takeWindow(left[lane:][:window], control[:window], stride)
			high, anyHigh := takeWindow(left[lane+window:][:window], control[window:], stride)
			switch {
			case !anyLow && !anyHigh:
				continue
			case !anyLow:
				low = high
			case !anyHigh:
				high = low
			}
			out := (2*p.ending.Slots()*lane + slot*Width) / outUnit
			ops = append(ops, op{uint16(first + low), uint16(first + high), uint16(out), p.intern(control)})
		}
	}
	return ops
}

// takeWindow finds the lowest window that serves some of the lanes left, writes
// their picks and strikes them off.
func takeWindow(left []int, control []uint16, stride int) (start int, any bool) {
	start = stride - window
	for _, lane := range left {
		if lane != NoLane {
			start, any = min(start, lane), true
		}
	}
	for l, lane := range left {
		control[l] = noPick
		if lane != NoLane && lane < start+window {
			control[l], left[l] = 0x0100+0x0202*uint16(lane-start), NoLane
		}
	}
	return start, any
}

func (p *Program) intern(control picks) uint16 {
	at, ok := p.known[control]
	if !ok {
		if len(p.picks) > ones {
			panic("simd: a table needs more shuffle controls than an op can name")
		}
		at = uint16(len(p.picks))
		p.known[control] = at
		p.picks = append(p.picks, control)
	}
	return at
}

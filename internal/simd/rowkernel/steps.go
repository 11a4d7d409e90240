package rowkernel

import (
	"slices"

	"github.com/senet/senet/internal/simd"
)

// A step is a move to an empty square that passes no piece. The pieces keep their
// order, so each lane reads the same lane of another row, or its mirror image if the
// turn passes. More than half of all moves are steps, and they need no shuffle.

// maxGroup is the most vectors that the kernel for steps takes at once.
const maxGroup = 8

// SetSteps says in which lanes each piece is the thrower's, and which slots pass the turn.
func (p *Program) SetSteps(pieces int, mine func(piece, lane int) bool, passes func(slot int) bool) {
	for slot := range p.shape.Slots() {
		if passes(slot) {
			p.passing |= 1 << slot
		}
	}
	for piece := range min(pieces, StepPieces) {
		keep, drop := make([]uint16, p.padded), slices.Repeat([]uint16{ones}, p.padded)
		for lane := range p.lanes {
			if mine(piece, lane) {
				keep[lane], drop[lane^(p.width-1)] = ones, 0
			}
		}
		p.stepMasks = append(append(p.stepMasks, keep...), drop...)
	}
}

// startFromSteps fills the first half of every vector's share of r.best.
func (r *Row) startFromSteps(at int) {
	for tier := range r.shape.Tiers {
		s, to := r.Stepping[tier], (*[MaxThrows]uint16)(r.stepping[tier*r.throws:]) // any past r.throws is zero
		const all = 1<<StepPieces - 1
		to[0], to[1], to[2] = uint16(s&all), uint16(s>>StepPieces&all), uint16(s>>(2*StepPieces)&all)
		to[3], to[4], to[5] = uint16(s>>(3*StepPieces)&all), uint16(s>>(4*StepPieces)&all), uint16(s>>(5*StepPieces))
	}
	for lane := 0; lane < r.padded; lane += r.group * r.width {
		switch first := min(lane, r.padded-r.group*r.width); {
		case r.width == wide:
			gatherStepsWide(r, at, first)
		case simd.Kernels:
			gatherSteps(r, at, first)
		default:
			r.gatherSteps(at)
			return
		}
	}
}

// gatherSteps is the pure Go twin of the kernel, for the whole row.
func (r *Row) gatherSteps(at int) {
	clear(r.best)
	for slot, pieces := range r.stepping[:r.slots] {
		for piece := range StepPieces {
			if pieces>>piece&1 == 0 {
				continue
			}
			source := r.cells[at+int(r.Steps[slot/r.throws][piece][slot%r.throws])*r.stride:][:r.lanes]
			for lane, keep := range r.stepMasks[2*piece*r.stride:][:r.lanes] {
				value := source[lane]
				if r.passing>>slot&1 == 1 {
					value = ^source[r.lanes-1-lane]
				}
				best := &r.best[lane/Width*2*r.slots*Width+slot*Width+lane%Width]
				*best = max(*best, value&keep)
			}
		}
	}
}

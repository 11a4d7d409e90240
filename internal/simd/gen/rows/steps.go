package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const maxGroup = 8 // vectors that are kept in registers at once

// gatherSteps starts every slot of Row.best from the row's steps, for a group of
// vectors. It has a body for each size of group.
func gatherSteps(reversal Mem) {
	TEXT("gatherSteps", NOSPLIT, "func(r *byte, at, lane int)")
	k := &kernel{row: Load(Param("r"), GP64())}
	for group := 1; group <= maxGroup; group++ {
		other := k.label("other")
		CMPQ(k.field("group"), U8(group))
		JNE(other)
		k.stepSlots(group, reversal)
		Label(string(other))
	}
	VZEROUPPER()
	RET()
}

func (k *kernel) stepSlots(group int, reversal Mem) {
	// Where the turn passes, the group's lanes come from the other end of the source.
	lane, forward, backward := Load(Param("lane"), GP64()), k.cellsAt("at"), k.load("lanes")
	SUBQ(lane, backward)
	LEAQ(Mem{Base: forward, Index: backward, Scale: 2, Disp: -vector}, backward)
	LEAQ(Mem{Base: forward, Index: lane, Scale: 2}, forward)

	best, masks, slot := k.load("vectorBytes"), k.load("stepMasks"), GP64()
	LEAQ(Mem{Base: masks, Index: lane, Scale: 2}, masks)
	SHRQ(U8(4), lane)
	IMULQ(lane, best)
	ADDQ(k.field("best"), best)
	XORQ(slot, slot)

	loop, passes, next := k.label("slot"), k.label("passes"), k.label("next")
	Label(string(loop))
	passing := k.load("passing")
	BTQ(slot, passing)
	JC(passes)
	k.stepSlot(group, slot, forward, masks, best, nil)
	JMP(next)
	Label(string(passes))
	k.stepSlot(group, slot, backward, masks, best, &reversal)
	Label(string(next))
	ADDQ(U8(vector), best)
	INCQ(slot)
	CMPQ(slot, k.field("slots"))
	JB(loop)
}

// stepSlot takes the best of one slot's steps. With a reversal the turn passes, so it
// takes the least value, and turns it round once at the end.
func (k *kernel) stepSlot(group int, slot, row, masks, best Register, reversal *Mem) {
	values, ones := make([]VecVirtual, group), YMM()
	VPCMPEQW(ones, ones, ones)
	for i := range values {
		if values[i] = YMM(); reversal == nil {
			VPXOR(ones, ones, values[i])
		} else {
			VMOVDQA(ones, values[i])
		}
	}

	// Steps[tier][piece][throw] is at 4 × (5 × piece + stepPlace[slot]).
	pieces, place, loop, done := GP64(), GP64(), k.label("step"), k.label("stepped")
	MOVWLZX(k.field("stepping").Idx(slot, 2), pieces.As32())
	TESTQ(pieces, pieces)
	JZ(done)
	MOVBLZX(k.field("stepPlace").Idx(slot, 1), place.As32())
	Label(string(loop))
	source, mask := GP64(), GP64()
	TZCNTQ(pieces, mask)
	LEAQ(Mem{Base: mask, Index: mask, Scale: 4}, source)
	ADDQ(place, source)
	MOVLQSX(k.field("Steps").Idx(source, 4), source)
	IMULQ(k.field("rowBytes"), source)
	ADDQ(row, source)
	if ADDQ(mask, mask); reversal != nil {
		INCQ(mask)
	}
	IMULQ(k.field("rowBytes"), mask)
	ADDQ(masks, mask)
	for i, value := range values {
		x, from := YMM(), Mem{Base: source, Disp: i * vector}
		VMOVDQU(Mem{Base: mask, Disp: i * vector}, x)
		if reversal == nil {
			VPAND(from, x, x)
			VPMAXUW(x, value, value)
		} else {
			from.Disp = -from.Disp
			VPOR(from, x, x)
			VPMINUW(x, value, value)
		}
		if i%2 == 0 {
			PREFETCHT0(from.Offset(fetchAhead))
		}
	}
	BLSRQ(pieces, pieces)
	JNZ(loop)

	Label(string(done))
	to := GP64()
	MOVQ(best, to)
	for _, value := range values {
		if reversal != nil {
			VPSHUFB(*reversal, value, value)
			VPERMQ(U8(0b01001110), value, value)
			VPXOR(ones, value, value)
		}
		VMOVDQU(value, Mem{Base: to})
		ADDQ(k.field("vectorBytes"), to)
	}
}

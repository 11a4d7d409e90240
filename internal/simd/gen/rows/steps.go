package main

import (
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const maxGroup = 8 // vectors that are kept in registers at once

// gatherSteps starts every slot of Row.best from the row's steps, for a group of
// vectors. It has a body for each size of group.
func gatherSteps(v vectors, reversal Mem) {
	TEXT(v.name("gatherSteps"), NOSPLIT, "func(r *byte, at, lane int)")
	k := &kernel{vectors: v, row: Load(Param("r"), GP64())}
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
	lane, forward, backward := Load(Param("lane"), GP64()), k.target(), k.load("lanes")
	SUBQ(lane, backward)
	LEAQ(Mem{Base: forward, Index: backward, Scale: 2, Disp: -k.bytes()}, backward)
	LEAQ(Mem{Base: forward, Index: lane, Scale: 2}, forward)

	best, masks, slot := k.load("vectorBytes"), k.load("stepMasks"), GP64()
	LEAQ(Mem{Base: masks, Index: lane, Scale: 2}, masks)
	SHRQ(U8(bits.TrailingZeros(uint(k.bytes()/2))), lane)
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
	ADDQ(U8(k.bytes()), best)
	INCQ(slot)
	CMPQ(slot, k.field("slots"))
	JB(loop)
}

// stepSlot takes the best of one slot's steps. With a reversal the turn passes, so it
// takes the least value, and turns it round once at the end.
func (k *kernel) stepSlot(group int, slot, row, masks, best Register, reversal *Mem) {
	values, ones := make([]VecVirtual, group), k.newOnes()
	for i := range values {
		if reversal == nil {
			values[i] = k.newZero()
		} else {
			values[i] = k.copyOf(ones)
		}
	}

	// Steps[tier][piece][throw] is at 4 × (6 × piece + stepPlace[slot]).
	pieces, place, loop, done := GP64(), GP64(), k.label("step"), k.label("stepped")
	MOVWLZX(k.field("stepping").Idx(slot, 2), pieces.As32())
	TESTQ(pieces, pieces)
	JZ(done)
	MOVBLZX(k.field("stepPlace").Idx(slot, 1), place.As32())
	Label(string(loop))
	source, mask := GP64(), GP64()
	TZCNTQ(pieces, mask)
	LEAQ(Mem{Base: mask, Index: mask, Scale: 2}, source)
	LEAQ(Mem{Base: place, Index: source, Scale: 2}, source)
	MOVLQSX(k.field("Steps").Idx(source, 4), source)
	IMULQ(k.field("rowBytes"), source)
	ADDQ(row, source)
	if ADDQ(mask, mask); reversal != nil {
		INCQ(mask)
	}
	IMULQ(k.field("paddedBytes"), mask)
	ADDQ(masks, mask)
	for i, value := range values {
		x, from := k.copyOf(Mem{Base: mask, Disp: i * k.bytes()}), Mem{Base: source, Disp: i * k.bytes()}
		if reversal == nil {
			k.and(from, x)
			VPMAXUW(x, value, value)
		} else {
			from.Disp = -from.Disp
			k.or(from, x)
			VPMINUW(x, value, value)
		}
		if i*k.bytes()%cacheLine == 0 {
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
			value = k.reverse(k.copyOf(*reversal), value)
			k.xor(ones, value)
		}
		k.move(value, Mem{Base: to})
		ADDQ(k.field("vectorBytes"), to)
	}
}

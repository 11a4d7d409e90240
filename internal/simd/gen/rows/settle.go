package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// settle repeats the moves within the row, then stores it.
func (k *kernel) settle(reversal Mem) {
	nearEnds := k.listNearOps()
	work, passed, mirror, reverse := k.load("work"), GP64(), k.load("lanes"), YMM()
	LEAQ(Mem{Base: work, Index: k.rowBytes, Scale: 1, Disp: 2 * vector}, passed)
	LEAQ(Mem{Base: passed, Index: mirror, Scale: 2, Disp: -vector}, mirror)
	VMOVDQU(reversal, reverse)
	current := func(offset Register) Mem { return Mem{Base: work, Index: offset, Scale: 1, Disp: vector} }
	// set stores a vector of the working row and, reversed and complemented, of the passed row.
	set := func(offset Register, value VecVirtual) {
		to, x := GP64(), YMM()
		VMOVDQU(value, current(offset))
		VPSHUFB(reverse, value, x)
		VPERMQ(U8(0b01001110), x, x)
		VPXOR(k.ones, x, x)
		MOVQ(mirror, to)
		SUBQ(offset, to)
		VMOVDQU(x, Mem{Base: to})
	}

	row, last := k.cellsAt("at"), YMM()
	lastVector := Mem{Base: row, Index: k.rowBytes, Scale: 1, Disp: -vector}
	VMOVDQU(lastVector, last)
	VPAND(k.field("real"), last, last) // padding stays zero from here on, and so shows no change
	VMOVDQU(last, lastVector)
	k.eachVector(func(offset Register, best Mem) {
		value := YMM()
		VMOVDQU(Mem{Base: row, Index: offset, Scale: 1}, value)
		set(offset, value)
		k.copySlots(best, best.Offset(k.slots*vector))
	})

	rounds, round, settled := spill(k.load("Rounds")), k.label("round"), k.label("settled")
	rounding, step := YMM(), YMM()
	VPBROADCASTW(k.field("Rounding"), rounding)
	update := func(list string, listEnd Mem, first, end Op) {
		k.gatherNear(list, listEnd, work)
		k.vectors(first, end, func(offset Register, best Mem) {
			lost := YMM()
			VMOVDQU(Mem{Base: passed, Index: offset, Scale: 1}, lost)
			value := mean(k.choices(best, lost), rounding)
			k.copySlots(best.Offset(k.slots*vector), best)
			widen(step, value, current(offset))
			set(offset, value)
		})
	}

	Label(string(round))
	VMOVDQA(k.zero, step)
	update("lowerOps", nearEnds[0], U32(0), k.field("upper"))
	updated := k.label("updated")
	CMPQ(k.rowBytes, k.field("upper"))
	JEQ(updated)
	update("upperOps", nearEnds[1], k.field("upper"), k.rowBytes)
	Label(string(updated))

	most, cost, flicker := k.greatest(step), GP64(), k.load("FlickerCost")
	MOVL(U32(1), cost.As32())
	CMPQ(most, cost)
	CMOVQEQ(flicker, cost)
	SUBQ(cost, rounds)
	JLE(settled)
	CMPQ(most, k.field("Tolerance"))
	JA(round)

	Label(string(settled))
	change, target := YMM(), k.cellsAt("at")
	VMOVDQA(k.zero, change)
	k.eachVector(func(offset Register, _ Mem) {
		value, stored := YMM(), Mem{Base: target, Index: offset, Scale: 1}
		VMOVDQU(current(offset), value)
		widen(change, value, stored)
		VMOVDQU(value, stored)
	})
	finish(k.greatest(change))
}

func (k *kernel) copySlots(from, to Mem) {
	for slot := range k.slots {
		x := YMM()
		VMOVDQU(from.Offset(slot*vector), x)
		VMOVDQU(x, to.Offset(slot*vector))
	}
}

// mean returns the weighted mean, rounded to nearest. Halving five times comes
// within two of it, and the low bits of the weighted sum say by how much that is off.
func mean(x [throws]VecVirtual, rounding VecVirtual) VecVirtual {
	sum, rare, near := YMM(), YMM(), YMM()
	VPADDW(x[2], x[0], sum)
	VPADDW(x[1], sum, sum)
	VPADDW(sum, sum, sum)
	VPADDW(x[1], sum, sum)
	VPADDW(sum, sum, sum)
	VPADDW(x[4], x[3], rare)
	VPADDW(rounding, rare, rare)
	VPADDW(rare, sum, sum)

	VPAVGW(x[4], x[3], near)
	VPAVGW(x[1], near, near)
	VPAVGW(x[1], near, near)
	VPAVGW(x[2], x[0], x[0])
	VPAVGW(x[0], near, near)

	VPSLLW(U8(4), near, rare)
	VPSUBW(rare, sum, sum)
	VPSRAW(U8(4), sum, sum)
	VPADDW(sum, near, near)
	return near
}

// widen raises each lane of most to the distance between a and b.
func widen(most, a VecVirtual, b Mem) {
	high, low := YMM(), YMM()
	VMOVDQU(b, low)
	VPMAXUW(low, a, high)
	VPMINUW(low, a, low)
	VPSUBW(low, high, high)
	VPMAXUW(high, most, most)
}

// greatest returns the greatest lane of x.
func (k *kernel) greatest(x VecVirtual) Register {
	half, result := XMM(), GP64()
	VEXTRACTI128(U8(1), x, half)
	VPMAXUW(x.AsX(), half, half)
	VPXOR(k.ones.AsX(), half, half)
	VPHMINPOSUW(half, half)
	VMOVD(half, result.As32())
	NOTL(result.As32())
	MOVWLZX(result.As16(), result.As32())
	return result
}

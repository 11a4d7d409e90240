package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// settle repeats the moves within the row, then stores it.
func (k *kernel) settle(reversal Mem) {
	nearEnds := k.listNearOps()
	work, passed := k.load("work"), GP64()
	LEAQ(Mem{Base: work, Index: k.rowBytes, Scale: 1, Disp: vector}, passed)
	current := func(offset Register) Mem { return Mem{Base: work, Index: offset, Scale: 1, Disp: vector} }
	k.loadGuess(work, passed, current)

	reverse, rounds, round, settled := YMM(), spill(k.load("Rounds")), k.label("round"), k.label("settled")
	VMOVDQU(reversal, reverse)
	rounding := YMM()
	VPBROADCASTW(k.field("Rounding"), rounding)
	step := YMM()
	update := func(list string, listEnd Mem, first, end Op) {
		k.gatherNear(list, listEnd, work)
		k.vectors(first, end, func(offset Register, best Mem) {
			lost := YMM()
			VMOVDQU(Mem{Base: passed, Index: offset, Scale: 1}, lost)
			value := mean(k.choices(best, lost), rounding)
			k.copySlots(best.Offset(k.slots*vector), best)
			widen(step, value, current(offset))
			VMOVDQU(value, current(offset))
		})
	}
	k.pass(work, passed, reverse, k.field("lowerPassed"), k.rowBytes)

	Label(string(round))
	VMOVDQA(k.zero, step)
	k.pass(work, passed, reverse, U32(0), k.field("upperPassed"))
	update("lowerOps", nearEnds[0], U32(0), k.field("upper"))
	updated := k.label("updated")
	CMPQ(k.rowBytes, k.field("upper"))
	JEQ(updated)
	k.pass(work, passed, reverse, k.field("lowerPassed"), k.rowBytes)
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
	ADDQ(k.rowBytes, passed) // now the row at first
	k.eachVector(func(offset Register, _ Mem) {
		value := YMM()
		VMOVDQU(current(offset), value)
		widen(change, value, Mem{Base: passed, Index: offset, Scale: 1})
		VMOVDQU(value, Mem{Base: target, Index: offset, Scale: 1})
	})
	finish(k.greatest(change))
}

// loadGuess fills the working row and the copy that the change is measured from,
// with their padding zero, and keeps what the Far moves gave.
func (k *kernel) loadGuess(work, passed Register, current func(Register) Mem) {
	guess, first, value := k.cellsAt("guess"), GP64(), YMM()
	LEAQ(Mem{Base: passed, Index: k.rowBytes, Scale: 1}, first)
	k.eachVector(func(offset Register, best Mem) {
		VMOVDQU(Mem{Base: guess, Index: offset, Scale: 1}, value)
		VMOVDQU(value, current(offset))
		VMOVDQU(value, Mem{Base: first, Index: offset, Scale: 1})
		k.copySlots(best, best.Offset(k.slots*vector))
	})
	VPAND(k.field("real"), value, value)
	VMOVDQU(value, Mem{Base: work, Index: k.rowBytes, Scale: 1})
	VMOVDQU(value, Mem{Base: first, Index: k.rowBytes, Scale: 1, Disp: -vector})
}

func (k *kernel) copySlots(from, to Mem) {
	for slot := range k.slots {
		x := YMM()
		VMOVDQU(from.Offset(slot*vector), x)
		VMOVDQU(x, to.Offset(slot*vector))
	}
}

// pass writes, between two byte offsets, the working row reversed and complemented:
// each lane's value after a lost throw.
func (k *kernel) pass(work, passed Register, reverse VecVirtual, first, end Op) {
	from := k.load("lanes")
	LEAQ(Mem{Base: work, Index: from, Scale: 2}, from)
	SUBQ(first, from)
	k.vectors(first, end, func(offset Register, _ Mem) {
		x := YMM()
		VMOVDQU(Mem{Base: from, Disp: vector / 2}, x.AsX())
		VINSERTI128(U8(1), Mem{Base: from}, x, x)
		VPSHUFB(reverse, x, x)
		VPXOR(k.ones, x, x)
		VMOVDQU(x, Mem{Base: passed, Index: offset, Scale: 1})
		SUBQ(U8(vector), from)
	})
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

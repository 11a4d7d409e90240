package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// settleAnyShape has a body for each shape of row.
func (k *kernel) settleAnyShape(reversal Mem) {
	nearEnds := k.listNearOps()
	for k.throws = stickThrows; k.throws <= maxThrows; k.throws++ {
		otherThrows := k.label("other")
		CMPQ(k.field("throws"), U8(k.throws))
		JNE(otherThrows)
		for tiers := 1; tiers <= maxTiers; tiers++ {
			for _, k.slots = range []int{tiers * k.throws, tiers*k.throws + 1} { // without and with a last resort
				otherSlots := k.label("other")
				CMPQ(k.field("slots"), U8(k.slots))
				JNE(otherSlots)
				k.settle(nearEnds, reversal)
				Label(string(otherSlots))
			}
		}
		Label(string(otherThrows))
	}
	UD2()
}

// settle repeats the moves within the row, then stores it.
func (k *kernel) settle(nearEnds [2]Mem, reversal Mem) {
	vector, work, passed, mirror := k.bytes(), k.load("work"), GP64(), k.load("lanes")
	LEAQ(Mem{Base: work, Index: k.padded, Scale: 1, Disp: 2 * vector}, passed)
	LEAQ(Mem{Base: passed, Index: mirror, Scale: 2, Disp: -vector}, mirror)
	control := k.copyOf(reversal)
	current := func(offset Register) Mem { return Mem{Base: work, Index: offset, Scale: 1, Disp: vector} }
	// set stores a vector of the working row and, reversed and complemented, of the passed row.
	set := func(offset Register, value VecVirtual) {
		k.move(value, current(offset))
		to, x := GP64(), k.reverse(control, value)
		k.xor(k.ones, x)
		MOVQ(mirror, to)
		SUBQ(offset, to)
		k.move(x, Mem{Base: to})
	}

	row := k.target()
	k.eachVector(func(offset Register, best Mem) {
		stored := Mem{Base: row, Index: offset, Scale: 1}
		PREFETCHT0(stored.Offset(fetchAhead))
		set(offset, k.loadReal(stored, offset)) // padding stays zero, and so shows no change
		k.copySlots(best, best.Offset(k.slots*vector))
	})

	rounds, round, settled := spill(k.load("Rounds")), k.label("round"), k.label("settled")
	rounding, step := k.new(), k.new()
	VPBROADCASTW(k.field("rounding"), rounding)
	// A lost throw reads the passed row. Only where some keep the turn is that asked for each throw.
	passing := func(offset Register, best Mem) func(int) VecVirtual {
		lost := k.lastResort(best, Mem{Base: passed, Index: offset, Scale: 1})
		return func(int) VecVirtual { return lost }
	}
	mixed := func(offset Register, best Mem) func(int) VecVirtual {
		return func(t int) VecVirtual {
			from := GP64()
			MOVQ(U32(t), from)
			MOVQ(k.field("lostBack").Idx(from, 8), from)
			NEGQ(from)
			ADDQ(passed, from)
			return k.lastResort(best, Mem{Base: from, Index: offset, Scale: 1})
		}
	}
	means := func(first, end Op, lost func(Register, Mem) func(int) VecVirtual) {
		k.someVectors(first, end, func(offset Register, best Mem) {
			value := k.mean(k.choices(best, lost(offset, best)), rounding)
			k.copySlots(best.Offset(k.slots*vector), best)
			k.widen(step, value, k.copyOf(current(offset)))
			set(offset, value)
		})
	}
	update := func(list string, listEnd Mem, first, end Op) {
		k.gatherNear(list, listEnd, work)
		again, done := k.label("again"), k.label("meant")
		CMPQ(k.field("anyLostAgain"), U8(0))
		JNE(again)
		means(first, end, passing)
		JMP(done)
		Label(string(again))
		means(first, end, mixed)
		Label(string(done))
	}

	Label(string(round))
	k.move(k.zero, step)
	update("lowerOps", nearEnds[0], U32(0), k.field("upper"))
	updated := k.label("updated")
	CMPQ(k.padded, k.field("upper"))
	JEQ(updated)
	update("upperOps", nearEnds[1], k.field("upper"), k.padded)
	Label(string(updated))

	most, cost, flicker := k.greatest(step, k.ones), GP64(), k.load("FlickerCost")
	MOVL(U32(1), cost.As32())
	CMPQ(most, cost)
	CMOVQEQ(flicker, cost)
	SUBQ(cost, rounds)
	JLE(settled)
	CMPQ(most, k.field("Tolerance"))
	JA(round)

	Label(string(settled))
	change, target := k.newZero(), k.target()
	k.eachVector(func(offset Register, _ Mem) {
		value, stored := k.copyOf(current(offset)), Mem{Base: target, Index: offset, Scale: 1}
		k.widen(change, value, k.loadReal(stored, offset))
		k.storeReal(value, stored, offset)
	})
	finish(k.greatest(change, k.ones))
}

// loadReal returns a vector of the stored row, with zeros for the lanes past the row's end.
func (k *kernel) loadReal(stored Mem, offset Register) VecVirtual {
	x := k.copyOf(stored)
	k.and(Mem{Base: k.load("real"), Index: offset, Scale: 1}, x)
	return x
}

// storeReal stores a vector of the row. A wide one can reach into the next row, which it spares.
func (k *kernel) storeReal(x VecVirtual, stored Mem, offset Register) {
	if k.vectors == narrow {
		k.move(x, stored)
		return
	}
	lanes := K()
	VPMOVW2M(k.copyOf(Mem{Base: k.load("real"), Index: offset, Scale: 1}), lanes)
	VMOVDQU16(x, lanes, stored)
}

func (k *kernel) copySlots(from, to Mem) {
	for slot := range k.slots {
		k.move(k.copyOf(from.Offset(slot*k.bytes())), to.Offset(slot*k.bytes()))
	}
}

// widen raises each lane of most to the distance between a and b.
func (k *kernel) widen(most, a, b VecVirtual) {
	high, low := k.new(), k.new()
	VPMAXUW(b, a, high)
	VPMINUW(b, a, low)
	VPSUBW(low, high, high)
	VPMAXUW(high, most, most)
}

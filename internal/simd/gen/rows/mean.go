package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// mean returns the weighted mean, rounded to nearest. See rowkernel's weighing.
func (k *kernel) mean(x []VecVirtual, rounding VecVirtual) VecVirtual {
	if k.throws == stickThrows {
		return k.meanOfSticks(x, rounding)
	}
	weighing := k.load("weighing")
	constant := func(field string, i int) Mem {
		return Mem{Symbol: Symbol{Name: "weighing_" + field}, Base: weighing, Disp: i * wide.bytes()}
	}
	near, short, term := k.new(), k.new(), k.new()
	VPMULHUW(constant("shares", 0), x[0], near)
	k.move(rounding, short)
	for t, value := range x {
		if t > 0 {
			VPMULHUW(constant("shares", t), value, term)
			VPADDW(term, near, near)
		}
		VPMULLW(constant("weights", t), value, value)
		VPADDW(value, short, short)
	}
	VPMULLW(constant("total", 0), near, term)
	VPSUBW(term, short, short)
	VPMULHUW(constant("inverse", 0), short, short)
	VPMULHUW(constant("scale", 0), short, short)
	VPADDW(short, near, near)
	return near
}

// meanOfSticks has their odds built in. Halving five times comes within two of
// the mean, and the low bits of the weighted sum say by how much that is off.
func (k *kernel) meanOfSticks(x []VecVirtual, rounding VecVirtual) VecVirtual {
	sum, rare, near := k.new(), k.new(), k.new()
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

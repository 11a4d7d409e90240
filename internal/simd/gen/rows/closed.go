package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// lostBits is the room below a weighted sum for the count of lost throws, 0 to 16.
const lostBits = 5

// closedForm stores the row whose only move within it is the lost throw.
func (k *kernel) closedForm(descending Mem) {
	k.slots, k.throws = 2*stickThrows, stickThrows
	work, target := k.load("work"), k.target()
	sums := func(offset Register, half int) Mem {
		return Mem{Base: work, Index: offset, Scale: 2, Disp: narrow.bytes() + half*narrow.bytes()}
	}
	k.eachVector(func(offset Register, best Mem) {
		x := k.choices(best, func(int) VecVirtual { return k.ones })
		for half := range 2 {
			VMOVDQU(k.weigh(x, half), sums(offset, half))
		}
	})

	reverse, all, from := YMM(), YMM(), k.load("lanes")
	VMOVDQU(descending, reverse)
	VPSRLD(U8(31), k.ones, all)
	VPSLLD(U8(8), all, all)
	LEAQ(Mem{Base: work, Index: from, Scale: 4}, from)
	k.eachVector(func(offset Register, _ Mem) {
		var values [2]VecVirtual
		for half := range values {
			mine, passed := YMM(), YMM()
			VMOVDQU(sums(offset, half), mine)
			VPERMD(Mem{Base: from, Disp: -half * narrow.bytes()}, reverse, passed)
			values[half] = pairValue(mine, passed, all)
		}
		VPACKUSDW(values[1], values[0], values[0])
		VPERMQ(U8(0b11011000), values[0], values[0])
		VMOVDQU(values[0], Mem{Base: target, Index: offset, Scale: 1})
		SUBQ(U8(2*narrow.bytes()), from)
	})
	change := GP64()
	XORQ(change, change)
	finish(change)
}

// weigh returns, for half of the lanes, the weighted sum above the count of lost throws.
func (k *kernel) weigh(x []VecVirtual, half int) VecVirtual {
	total := YMM()
	VMOVDQA(k.zero, total)
	for t, shifts := range [stickThrows][]int{{2}, {1, 2}, {2}, {0}, {0}} { // the odds, as powers of two
		term, lost := YMM(), YMM()
		VEXTRACTI128(U8(half), x[t], term.AsX())
		VPMOVZXWD(term.AsX(), term)
		VPSUBD(k.ones, term, lost)
		VPSRLD(U8(16), lost, lost)
		VPSLLD(U8(lostBits), term, term)
		VPOR(lost, term, term)
		for _, shift := range shifts {
			VPSLLD(U8(shift), term, lost)
			VPADDD(lost, total, total)
		}
	}
	return total
}

// pairValue returns (16W - LW') / (256 - LL'), rounded to even; all holds 256.
func pairValue(mine, passed, all VecVirtual) VecVirtual {
	split := func(x VecVirtual) (sum, lost VecVirtual) {
		sum, lost = YMM(), YMM()
		VPSRLD(U8(lostBits), x, sum)
		VPSLLD(U8(32-lostBits), x, lost)
		VPSRLD(U8(32-lostBits), lost, lost)
		return sum, lost
	}
	w, l := split(mine)
	wPassed, lPassed := split(passed)
	VPSLLD(U8(4), w, w)
	VPMULLD(l, wPassed, wPassed)
	VPSUBD(wPassed, w, w)
	VPMULLD(l, lPassed, l)
	VPSUBD(l, all, l)
	VCVTDQ2PS(w, w)
	VCVTDQ2PS(l, l)
	VDIVPS(l, w, w)
	VCVTPS2DQ(w, w)
	return w
}

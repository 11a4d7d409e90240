package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// extrapolate adds b − c as a rise and a fall, of which one is zero, so that each can saturate.
func extrapolate() {
	TEXT("extrapolate", NOSPLIT, "func(guess, a, b, c *uint16, count int)")
	i, count := GP64(), Load(Param("count"), GP64())
	cell := func(param string) Mem { return Mem{Base: Load(Param(param), GP64()), Index: i, Scale: 2} }
	guess, a, b, c := cell("guess"), cell("a"), cell("b"), cell("c")
	least, most := YMM(), YMM()
	VPCMPEQW(most, most, most)
	VPSRLW(U8(15), most, least)
	VPSUBW(least, most, most)
	XORQ(i, i)

	Label("vector")
	x, rise, fall := YMM(), YMM(), YMM()
	VMOVDQU(b, x)
	VMOVDQU(c, fall)
	VPSUBUSW(fall, x, rise)
	VPSUBUSW(x, fall, fall)
	VPADDUSW(a, rise, x)
	VPSUBUSW(fall, x, x)
	VPMAXUW(least, x, x)
	VPMINUW(most, x, x)
	VMOVDQU(x, guess)
	ADDQ(U8(narrow.bytes()/2), i)
	CMPQ(i, count)
	JB(LabelRef("vector"))
	VZEROUPPER()
	RET()
}

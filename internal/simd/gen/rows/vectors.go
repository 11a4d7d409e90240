package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
	"github.com/mmcloughlin/avo/x86"
)

// vectors is the size of a kernel's vectors, in bytes. Its methods write what AVX2 and
// AVX-512 spell differently.
type vectors int

const (
	narrow vectors = 32
	wide   vectors = 64
)

func (v vectors) bytes() int { return int(v) }

// name gives a kernel's name at this size.
func (v vectors) name(kernel string) string {
	if v == wide {
		return kernel + "Wide"
	}
	return kernel
}

func (v vectors) new() VecVirtual {
	if v == wide {
		return ZMM()
	}
	return YMM()
}

func (v vectors) move(from, to Op) {
	if v == wide {
		VMOVDQU64(from, to)
	} else {
		VMOVDQU(from, to)
	}
}

// copyOf returns a new register that holds x.
func (v vectors) copyOf(x Op) VecVirtual {
	r := v.new()
	v.move(x, r)
	return r
}

func (v vectors) and(x, y Op) { v.logic(VPAND, VPANDD, x, y) }
func (v vectors) or(x, y Op)  { v.logic(VPOR, VPORD, x, y) }
func (v vectors) xor(x, y Op) { v.logic(VPXOR, VPXORD, x, y) }

// logic combines x into y.
func (v vectors) logic(avx2 func(_, _, _ Op), avx512 func(...Op), x, y Op) {
	if v == wide {
		avx512(x, y, y)
	} else {
		avx2(x, y, y)
	}
}

func (v vectors) newZero() VecVirtual {
	x := v.new()
	if v == narrow {
		VPXOR(x, x, x)
		return x
	}
	zero, err := x86.VPXORD(x, x, x)
	if err != nil {
		panic(err)
	}
	zero.CancellingInputs = true // or avo takes x to be in use from the start of the function
	Instruction(zero)
	return x
}

func (v vectors) newOnes() VecVirtual {
	x := v.newZero()
	if v == wide {
		VPTERNLOGD(U8(0xFF), x, x, x)
	} else {
		VPCMPEQW(x, x, x)
	}
	return x
}

// fill gives the lanes of x that are zero the values in fallback.
func (v vectors) fill(x VecVirtual, fallback, zero Op) {
	if v == wide {
		none := K()
		VPCMPEQW(zero, x, none)
		VMOVDQU16(fallback, none, x)
		return
	}
	none := YMM()
	VPCMPEQW(zero, x, none)
	VPAND(fallback, none, none)
	VPOR(none, x, x)
}

// newReversal declares the control that reverse needs.
func (v vectors) newReversal() Mem {
	control := GLOBL(v.name("reverseLanes"), RODATA|NOPTR)
	for lane := range v.bytes() / 2 {
		if v == wide {
			DATA(2*lane, U16(31-lane))
		} else {
			DATA(2*lane, U16(0x0100+0x0202*(7-lane%8)))
		}
	}
	return control
}

// reverse returns x with its lanes in the opposite order.
func (v vectors) reverse(control, x VecVirtual) VecVirtual {
	r := v.new()
	if v == wide {
		VPERMW(x, control, r)
	} else {
		VPSHUFB(control, x, r)
		VPERMQ(U8(0b01001110), r, r)
	}
	return r
}

// greatest returns the greatest lane of x.
func (v vectors) greatest(x, ones VecVirtual) Register {
	if v == wide {
		folded := YMM()
		VEXTRACTI64X4(U8(1), x, folded)
		VPMAXUW(x.AsY(), folded, folded)
		x = folded
	}
	half, result := XMM(), GP64()
	VEXTRACTI128(U8(1), x, half)
	VPMAXUW(x.AsX(), half, half)
	VPXOR(ones.AsX(), half, half)
	VPHMINPOSUW(half, half)
	VMOVD(half, result.As32())
	NOTL(result.As32())
	MOVWLZX(result.As16(), result.As32())
	return result
}

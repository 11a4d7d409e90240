// Command codec generates the kernels that turn a chunk's cells into packed
// residuals and back. Their twins, in codec.go, are the easier read.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const vector = 32 // bytes

// Masks for blends, each picking the upper of two neighbouring fields.
const (
	oddFields = U8(0xAA)
	oddQwords = U8(0xCC) // for a blend of dwords
)

func main() {
	ConstraintExpr("amd64,!noasm")
	predict("subtract", func(residual, cell Mem, guess VecVirtual) {
		value := YMM()
		VMOVDQU(cell, value)
		VPSUBW(guess, value, value)
		VMOVDQU(value, residual)
	})
	predict("restore", func(residual, cell Mem, guess VecVirtual) {
		VPADDW(residual, guess, guess)
		VMOVDQU(guess, cell)
	})
	pack()
	unpack()
	Generate()
}

// predict emits a loop over every vector of every row, which hands its prediction to apply.
func predict(name string, apply func(residual, cell Mem, guess VecVirtual)) {
	TEXT(name, NOSPLIT, "func(residuals, cells *uint16, stride, lanes int, predictions *uint32, rows int)")
	Pragma("noescape")
	residuals, cells := Load(Param("residuals"), GP64()), Load(Param("cells"), GP64())
	stride, last := Load(Param("stride"), GP64()), Load(Param("lanes"), GP64())
	predictions, rows := Load(Param("predictions"), GP64()), Load(Param("rows"), GP64())
	ADDQ(stride, stride)
	LEAQ(Mem{Base: last, Index: last, Scale: 1, Disp: -vector}, last)

	Label("row")
	var sources [3]GPVirtual
	for i := range sources {
		sources[i] = GP64()
		MOVL(Mem{Base: predictions, Disp: 4 * i}, sources[i].As32())
		IMULQ(stride, sources[i])
		NEGQ(sources[i])
		ADDQ(cells, sources[i])
	}
	step := func(offset Register) {
		at := func(row Register) Mem { return Mem{Base: row, Index: offset, Scale: 1} }
		guess := YMM()
		VMOVDQU(at(sources[0]), guess)
		VPADDW(at(sources[1]), guess, guess)
		VPSUBW(at(sources[2]), guess, guess)
		apply(at(residuals), at(cells), guess)
	}
	offset := GP64()
	XORQ(offset, offset)
	Label("vector")
	step(offset)
	ADDQ(U8(vector), offset)
	CMPQ(offset, last)
	JL(LabelRef("vector"))
	step(last) // overlaps the one before, so as to end where the row does

	LEAQ(Mem{Base: residuals, Index: last, Scale: 1, Disp: vector}, residuals)
	ADDQ(stride, cells)
	ADDQ(U8(4*len(sources)), predictions)
	DECQ(rows)
	JNZ(LabelRef("row"))
	VZEROUPPER()
	RET()
}

// groupLoop holds the registers of a loop over groups. Each half of a vector packs
// into as many bytes as its values have bits.
type groupLoop struct {
	packed, widths, residuals, groups Register
	width                             GPVirtual
	ones, sixtyFour                   VecVirtual
}

func beginGroups(name, result string) groupLoop {
	TEXT(name, NOSPLIT, "func(packed, widths *byte, residuals *uint16, groups int)"+result)
	Pragma("noescape")
	l := groupLoop{
		Load(Param("packed"), GP64()), Load(Param("widths"), GP64()),
		Load(Param("residuals"), GP64()), Load(Param("groups"), GP64()),
		GP64(), YMM(), XMM(),
	}
	VPCMPEQD(l.ones, l.ones, l.ones)
	MOVQ(U32(64), l.width)
	VMOVQ(l.width, l.sixtyFour)
	Label("group")
	return l
}

// shifts returns the bits in one, two and four values, and what four leave of a qword.
func (l groupLoop) shifts() (one, two, four, rest VecVirtual) {
	one, two, four, rest = XMM(), XMM(), XMM(), XMM()
	VMOVQ(l.width, one)
	VPADDQ(one, one, two)
	VPADDQ(two, two, four)
	VPSUBQ(four, l.sixtyFour, rest)
	return one, two, four, rest
}

func (l groupLoop) secondHalf() Mem { return Mem{Base: l.packed, Index: l.width, Scale: 1} }

func (l groupLoop) end() {
	LEAQ(Mem{Base: l.packed, Index: l.width, Scale: 2}, l.packed)
	INCQ(l.widths)
	ADDQ(U8(vector), l.residuals)
	DECQ(l.groups)
	JNZ(LabelRef("group"))
	VZEROUPPER()
}

func pack() {
	l := beginGroups("pack", " int")
	v, t := YMM(), YMM()
	VMOVDQU(Mem{Base: l.residuals}, v)
	VPSRAW(U8(15), v, t)
	VPADDW(v, v, v)
	VPXOR(t, v, v)

	Comment("The largest value is the complement of the least complement.")
	VEXTRACTI128(U8(1), v, t.AsX())
	VPOR(v.AsX(), t.AsX(), t.AsX())
	VPXOR(l.ones.AsX(), t.AsX(), t.AsX())
	VPHMINPOSUW(t.AsX(), t.AsX())
	VMOVD(t.AsX(), l.width.As32())
	NOTL(l.width.As32())
	MOVWLZX(l.width.As16(), l.width.As32())
	LEAQ(Mem{Base: l.width, Index: l.width, Scale: 1, Disp: 1}, l.width)
	BSRQ(l.width, l.width)
	MOVB(l.width.As8(), Mem{Base: l.widths})

	Comment("Close the gaps between pairs, then fours, then eights.")
	one, two, four, rest := l.shifts()
	zero := YMM()
	VPXOR(zero, zero, zero)
	VPSRLD(U8(16), v, t)
	VPSLLD(one, t, t)
	VPBLENDW(oddFields, zero, v, v)
	VPOR(t, v, v)
	VPSRLQ(U8(32), v, t)
	VPSLLQ(two, t, t)
	VPBLENDD(oddFields, zero, v, v)
	VPOR(t, v, v)
	VPUNPCKHQDQ(v, v, t)
	VPSLLQ(four, t, t)
	VPOR(v, t, t)
	VPSRLQ(rest, v, v)
	VPBLENDD(oddQwords, v, t, v)
	VMOVDQU(v.AsX(), Mem{Base: l.packed})
	VEXTRACTI128(U8(1), v, l.secondHalf())
	l.end()

	SUBQ(Load(Param("packed"), GP64()), l.packed)
	Store(l.packed, ReturnIndex(0))
	RET()
}

func unpack() {
	l := beginGroups("unpack", "")
	v, t, u := YMM(), YMM(), YMM()
	MOVBQZX(Mem{Base: l.widths}, l.width)
	VMOVDQU(Mem{Base: l.packed}, v.AsX())
	VINSERTI128(U8(1), l.secondHalf(), v, v)

	Comment("Spread eights into fours, then pairs, then words, and clear the bits above each value.")
	one, two, four, rest := l.shifts()
	VPUNPCKLQDQ(v, v, t)
	VPSRLQ(four, t, t)
	VPSLLQ(rest, v, u)
	VPOR(u, t, t)
	VPBLENDD(oddQwords, t, v, v)
	VPSRLQ(two, v, t)
	VPSLLQ(U8(32), t, t)
	VPBLENDD(oddFields, t, v, v)
	VPSRLD(one, v, t)
	VPSLLD(U8(16), t, t)
	VPBLENDW(oddFields, t, v, v)
	VPSLLW(one, l.ones, t)
	VPANDN(v, t, v)

	VPSLLW(U8(15), v, t)
	VPSRAW(U8(15), t, t)
	VPSRLW(U8(1), v, v)
	VPXOR(t, v, v)
	VMOVDQU(v, Mem{Base: l.residuals})
	l.end()
	RET()
}

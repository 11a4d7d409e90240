// Command network generates the kernels that run and train the network.
//
// None of them fuses a multiplication with an addition, and each lane sums its terms
// in ascending order, so that plain Go can give the same bytes.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	floatBytes  = 4
	vectorBytes = 32
)

// A size is one of the two lengths of vector. Only the kernels that take most of the time have both.
type size struct {
	suffix string
	bytes  int
	vector func() reg.VecVirtual
}

var narrow, wide = size{"", vectorBytes, YMM}, size{"Wide", 2 * vectorBytes, ZMM}

func main() {
	ConstraintExpr("!noasm")
	narrow.sumRows()
	wide.sumRows()
	narrow.multiply("multiply4", 4, 2)
	wide.multiply("multiply4", 4, 2)
	narrow.multiply("multiply1", 1, 4)
	gate()
	gateGradient()
	adam()
	mix()
	Generate()
}

func declare(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func finish() {
	VZEROUPPER()
	RET()
}

func load(name string) reg.Register { return Load(Param(name), GP64()) }

// loadBytes loads a count of floats as a count of bytes.
func loadBytes(name string) reg.Register {
	r := load(name)
	SHLQ(U8(2), r)
	return r
}

func clone(r reg.Register) reg.Register {
	c := GP64()
	MOVQ(r, c)
	return c
}

func (z size) zeros(n int) []reg.VecVirtual {
	vectors := make([]reg.VecVirtual, n)
	for i := range vectors {
		vectors[i] = z.vector()
		VXORPS(vectors[i], vectors[i], vectors[i])
	}
	return vectors
}

func at(base, offset reg.Register) Mem { return Mem{Base: base, Index: offset, Scale: 1} }

// loop emits body for i = 0, step, … below end, which must be positive.
func loop(label string, end reg.Register, step int, body func(i reg.Register)) {
	i := GP64()
	XORQ(i, i)
	Label(label)
	body(i)
	ADDQ(U32(step), i)
	CMPQ(i, end)
	JB(LabelRef(label))
}

func (z size) sumRows() {
	vectors := 64 * floatBytes / z.bytes
	declare("sumRows"+z.suffix, "func(sum, table *float32, width int, rows *uint16, count int)")
	sum, table, width, rows, count := load("sum"), load("table"), loadBytes("width"), load("rows"), load("count")
	loop("columns", width, vectors*z.bytes, func(column reg.Register) {
		sums, first := z.zeros(vectors), GP64()
		LEAQ(at(table, column), first)
		loop("rows", count, 1, func(i reg.Register) {
			row := GP64()
			MOVWQZX(Mem{Base: rows, Index: i, Scale: 2}, row)
			IMULQ(width, row)
			ADDQ(first, row)
			for v, s := range sums {
				VADDPS(Mem{Base: row, Disp: v * z.bytes}, s, s)
			}
		})
		for v, s := range sums {
			VMOVUPS(s, at(sum, column).Offset(v*z.bytes))
		}
	})
	finish()
}

// multiply emits the product of some rows of a with all of b, a tile of rows by
// vectors at a time. Element (i, k) of a is a[i*rowStep+k*innerStep].
func (z size) multiply(name string, rows, vectors int) {
	declare(name+z.suffix, "func(c, a, b *float32, inner, width, rowStep, innerStep int)")
	width, rowStep, innerStep := loadBytes("width"), loadBytes("rowStep"), loadBytes("innerStep")
	threeRows := GP64()
	LEAQ(Mem{Base: rowStep, Index: rowStep, Scale: 2}, threeRows)
	loop("columns", width, vectors*z.bytes, func(column reg.Register) {
		sums, a, b := z.zeros(rows*vectors), load("a"), load("b")
		ADDQ(column, b)
		left := []Mem{{Base: a}, at(a, rowStep), {Base: a, Index: rowStep, Scale: 2}, at(a, threeRows)}
		remaining := load("inner")
		Label("inner")
		right := make([]reg.VecVirtual, vectors)
		for v := range right {
			right[v] = z.vector()
			VMOVUPS(Mem{Base: b, Disp: v * z.bytes}, right[v])
		}
		for i := range rows {
			factor := z.vector()
			VBROADCASTSS(left[i], factor)
			for v := range right {
				product, sum := z.vector(), sums[i*vectors+v]
				VMULPS(right[v], factor, product)
				VADDPS(product, sum, sum)
			}
		}
		ADDQ(innerStep, a)
		ADDQ(width, b)
		DECQ(remaining)
		JNZ(LabelRef("inner"))

		c := load("c")
		for i := range rows {
			for v := range vectors {
				VMOVUPS(sums[i*vectors+v], at(c, column).Offset(v*z.bytes))
			}
			ADDQ(width, c)
		}
	})
	finish()
}

// eachUnit emits body for every vector of gated units. A row of sums holds the gates
// and then the signals, and so is twice as long as a row of units. The pointers in
// paired step by rows of sums.
func eachUnit(units reg.Register, paired []reg.Register, body func(column, signalColumn reg.Register, gate, open reg.VecVirtual)) {
	rows, width, offset, zero := load("rows"), loadBytes("width"), broadcast("offset"), narrow.zeros(1)[0]
	loop("rows", rows, 1, func(reg.Register) {
		signalColumn := clone(width)
		loop("columns", width, vectorBytes, func(column reg.Register) {
			const lessThan = 1
			gate, open := YMM(), YMM()
			VADDPS(at(paired[0], column), offset, gate)
			VCMPPS(U8(lessThan), gate, zero, open)
			body(column, signalColumn, gate, open)
			ADDQ(U8(vectorBytes), signalColumn)
		})
		ADDQ(width, units)
		for _, pointer := range paired {
			ADDQ(signalColumn, pointer)
		}
	})
	finish()
}

// storeProduct stores x*y in the lanes that are open, and 0 in the others.
func storeProduct(x Mem, y, open reg.VecVirtual, to Mem) {
	product := YMM()
	VMULPS(x, y, product)
	VANDPS(open, product, product)
	VMOVUPS(product, to)
}

func gate() {
	declare("gate", "func(units, sums *float32, rows, width int, offset float32)")
	units, sums := load("units"), load("sums")
	eachUnit(units, []reg.Register{sums}, func(column, signalColumn reg.Register, gate, open reg.VecVirtual) {
		storeProduct(at(sums, signalColumn), gate, open, at(units, column))
	})
}

func gateGradient() {
	declare("gateGradient", "func(bySums, byUnits, sums *float32, rows, width int, offset float32)")
	bySums, byUnits, sums := load("bySums"), load("byUnits"), load("sums")
	eachUnit(byUnits, []reg.Register{sums, bySums}, func(column, signalColumn reg.Register, gate, open reg.VecVirtual) {
		slope := YMM()
		VMOVUPS(at(byUnits, column), slope)
		storeProduct(at(sums, signalColumn), slope, open, at(bySums, column))
		storeProduct(at(byUnits, column), gate, open, at(bySums, signalColumn))
	})
}

func broadcast(name string) reg.VecVirtual {
	vector := YMM()
	VBROADCASTSS(Load(Param(name), XMM()), vector)
	return vector
}

// blend emits average += share*(x-average), and returns the new average.
func blend(average Mem, x, share reg.VecVirtual) reg.VecVirtual {
	result := YMM()
	VSUBPS(average, x, result)
	VMULPS(share, result, result)
	VADDPS(average, result, result)
	VMOVUPS(result, average)
	return result
}

func adam() {
	declare("adam", "func(gradient, mean, square *float32, count int, meanShare, squareShare, floor float32)")
	gradient, mean, square, count := load("gradient"), load("mean"), load("square"), loadBytes("count")
	meanShare, squareShare, floor := broadcast("meanShare"), broadcast("squareShare"), broadcast("floor")
	loop("next", count, vectorBytes, func(i reg.Register) {
		g := YMM()
		VMOVUPS(at(gradient, i), g)
		m := blend(at(mean, i), g, meanShare)
		VMULPS(g, g, g)
		VADDPS(floor, g, g)
		size := blend(at(square, i), g, squareShare)
		VSQRTPS(size, size)
		VDIVPS(size, m, m)
		VMOVUPS(m, at(gradient, i))
	})
	finish()
}

func mix() {
	declare("mix", "func(x, y *float32, count int, keep, add float32)")
	x, y, count := load("x"), load("y"), loadBytes("count")
	keep, add := broadcast("keep"), broadcast("add")
	loop("next", count, vectorBytes, func(i reg.Register) {
		kept, added := YMM(), YMM()
		VMULPS(at(x, i), keep, kept)
		VMULPS(at(y, i), add, added)
		VADDPS(kept, added, kept)
		VMOVUPS(kept, at(x, i))
	})
	finish()
}

package main

import "slices"

// No kernel of the network fuses a multiplication with an addition, and each lane sums its
// terms in ascending order, so that plain Go and AVX2 give the same bytes.

const floatShift = 2 // log₂ of a float's bytes

func network() {
	sumRows()
	multiply("multiply4", 4, 4)
	multiply("multiply1", 1, 8)
	gate()
	gateGradient()
	adam()
	mix()
}

// floatsInBytes loads an argument that counts floats as a count of bytes.
func floatsInBytes(name string) reg {
	r := argument(name)
	op("LSL", floatShift, r)
	return r
}

func broadcast(name string) vec {
	v := newVec(s4)
	op("FMOVS", arguments[name], v.whole())
	op("VDUP", v.lane(0), v)
	return v
}

func sumRows() {
	const vectors = 16
	function("sumRows", "sum table width rows count", func() {
		sum, table, width := argument("sum"), argument("table"), floatsInBytes("width")
		countDown("columns", load(width), vectors*vectorBytes, func() {
			sums, rows := zeros(vectors, s4), argument("rows")
			countDown("rows", argument("count"), 1, func() {
				row := newReg()
				op("MOVHU.P", rows.at(2), row)
				op("MADD", width, table, row, row)
				for i, x := range next(row, vectors) {
					op("VFADD", x, sums[i], sums[i])
				}
			})
			put(sums, sum)
			op("ADD", vectors*vectorBytes, table)
		})
	})
}

// multiply emits the product of some rows of a with all of b, a tile of rows by
// vectors at a time. Element (i, k) of a is a[i*rowStep+k*innerStep].
func multiply(name string, rows, vectors int) {
	function(name, "c a b inner width rowStep innerStep", func() {
		c, b, width, innerStep := argument("c"), argument("b"), floatsInBytes("width"), floatsInBytes("innerStep")
		rowStep, rest := floatsInBytes("rowStep"), newReg()
		op("SUB", vectors*vectorBytes, width, rest)
		countDown("columns", load(width), vectors*vectorBytes, func() {
			sums, left, from := zeros(rows*vectors, s4), []reg{argument("a")}, load(b)
			for i := 1; i < rows; i++ {
				left = append(left, newReg())
				op("ADD", rowStep, left[i-1], left[i])
			}
			countDown("inner", argument("inner"), 1, func() {
				right, factors, products := next(from, vectors), newVecs(rows, s4), newVecs(vectors, s4)
				op("ADD", rest, from)
				for i, factor := range factors {
					op("VLD1R.P", left[i].plus(innerStep), []vec{factor})
					for v, product := range products {
						op("VFMUL", right[v], factor, product)
					}
					for v, sum := range sums[i*vectors:][:vectors] {
						op("VFADD", products[v], sum, sum)
					}
				}
			})
			to := load(c)
			for row := range slices.Chunk(sums, vectors) {
				put(row, to)
				op("ADD", rest, to)
			}
			op("ADD", vectors*vectorBytes, b)
			op("ADD", vectors*vectorBytes, c)
		})
	})
}

// unitVectors is how many the kernels take at a time that treat each float alone.
const unitVectors = 2

// halves points into a row of sums, or of their gradient: at a gate and at its signal.
type halves struct{ gates, signals reg }

// eachUnit emits body for all the gated units, a few vectors at a time. The first of
// rows is the sums; body must move the pointers of any other on.
func eachUnit(rows []halves, body func(gates, signals, open []vec)) {
	width, offset, zero := floatsInBytes("width"), broadcast("offset"), everyByte(0).as(s4)
	countDown("rows", argument("rows"), 1, func() {
		for _, row := range rows {
			op("ADD", width, row.gates, row.signals)
		}
		countDown("columns", load(width), unitVectors*vectorBytes, func() {
			gates, signals, open := next(rows[0].gates, unitVectors), next(rows[0].signals, unitVectors), newVecs(unitVectors, s4)
			for i, gate := range gates {
				op("VFADD", offset, gate, gate)
				op("VFCMGT", zero, gate, open[i])
			}
			body(gates, signals, open)
		})
		for _, row := range rows {
			op("MOVD", row.signals, row.gates)
		}
	})
}

// putProduct stores x*y in the lanes that are open, and 0 in the others.
func putProduct(x, y, open []vec, pointer reg) {
	products := newVecs(len(x), s4)
	for i, product := range products {
		op("VFMUL", x[i], y[i], product)
		bitwise("VAND", open[i], product, product)
	}
	put(products, pointer)
}

func gate() {
	function("gate", "units sums rows width offset:32", func() {
		units := argument("units")
		eachUnit([]halves{{argument("sums"), newReg()}}, func(gates, signals, open []vec) {
			putProduct(gates, signals, open, units)
		})
	})
}

func gateGradient() {
	function("gateGradient", "bySums byUnits sums rows width offset:32", func() {
		byUnits, bySums := argument("byUnits"), halves{argument("bySums"), newReg()}
		eachUnit([]halves{{argument("sums"), newReg()}, bySums}, func(gates, signals, open []vec) {
			slopes := next(byUnits, unitVectors)
			putProduct(slopes, signals, open, bySums.gates)
			putProduct(slopes, gates, open, bySums.signals)
		})
	})
}

// blend emits average += share*(x-average), and returns the new average.
func blend(average reg, x []vec, share vec) []vec {
	averages, t := peek(average, len(x)), newVec(s4)
	for i, a := range averages {
		op("VFSUB", a, x[i], t)
		op("VFMUL", share, t, t)
		op("VFADD", t, a, a)
	}
	put(averages, average)
	return averages
}

func adam() {
	function("adam", "gradient mean square count meanShare:32 squareShare:32 floor:32", func() {
		gradient, mean, square := argument("gradient"), argument("mean"), argument("square")
		meanShare, squareShare, floor := broadcast("meanShare"), broadcast("squareShare"), broadcast("floor")
		countDown("next", floatsInBytes("count"), unitVectors*vectorBytes, func() {
			slopes := peek(gradient, unitVectors)
			means := blend(mean, slopes, meanShare)
			for _, g := range slopes {
				op("VFMUL", g, g, g)
				op("VFADD", floor, g, g)
			}
			for i, size := range blend(square, slopes, squareShare) {
				op("VFSQRT", size, size)
				op("VFDIV", size, means[i], means[i])
			}
			put(means, gradient)
		})
	})
}

func mix() {
	function("mix", "x y count keep:32 add:32", func() {
		x, y, keep, add := argument("x"), argument("y"), broadcast("keep"), broadcast("add")
		countDown("next", floatsInBytes("count"), unitVectors*vectorBytes, func() {
			kept := peek(x, unitVectors)
			for i, added := range next(y, unitVectors) {
				op("VFMUL", keep, kept[i], kept[i])
				op("VFMUL", add, added, added)
				op("VFADD", added, kept[i], kept[i])
			}
			put(kept, x)
		})
	})
}

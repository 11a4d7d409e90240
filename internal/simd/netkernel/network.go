// Package netkernel holds the inner loops that run and train the network.
package netkernel

//go:generate go run -C ../gen ./network -out ../netkernel/network_amd64.s
//go:generate go run -C ../gen ./arm64 network ../netkernel/network_arm64.s

import (
	"math"

	"github.com/senet/senet/internal/simd"
)

// The twins in this file convert every product to float32 before adding it. Without
// that, Go may fuse the two steps on some processors and round differently.

// SumWidth is the number that the width of a table for SumRows is a multiple of.
// The other kernels of the network need multiples of half of it.
const SumWidth = 64

// widest picks between a kernel and its form for AVX-512.
func widest[Kernel any](narrow, wide Kernel) Kernel {
	if simd.AVX512 {
		return wide
	}
	return narrow
}

// SumRows sets sum to the total of the listed rows of table, which must all exist.
func SumRows(sum []float32, table Matrix, rows []uint16) {
	sum = sum[:table.Width]
	if simd.Kernels && len(rows) > 0 {
		widest(sumRows, sumRowsWide)(&sum[0], &table.Data[0], table.Width, &rows[0], len(rows))
		return
	}
	clear(sum)
	for _, row := range rows {
		addTimes(sum, table.Row(int(row)), 1)
	}
}

// Multiply sets c to the product of a and b. A row's result does not depend on the
// rows around it.
func Multiply(c, a, b Matrix) { multiply(c, a.Data, b, a.Width, 1) }

// MultiplyTransposed sets c to the product of a's transpose and b.
func MultiplyTransposed(c, a, b Matrix) { multiply(c, a.Data, b, 1, a.Width) }

// multiply finds element (i, k) of the left factor at a[i*rowStep+k*innerStep].
func multiply(c Matrix, a []float32, b Matrix, rowStep, innerStep int) {
	if len(a) != c.Rows*b.Rows || c.Width != b.Width {
		panic("simd: the matrices do not fit together")
	}
	for i := 0; i < c.Rows; i++ {
		row, left := c.Row(i), a[i*rowStep:]
		switch {
		case simd.Kernels && i+4 <= c.Rows:
			widest(multiply4, multiply4Wide)(&row[0], &left[0], &b.Data[0], b.Rows, b.Width, rowStep, innerStep)
			i += 3
		case simd.Kernels:
			multiply1(&row[0], &left[0], &b.Data[0], b.Rows, b.Width, rowStep, innerStep)
		default:
			multiplyRow(row, left, b, innerStep)
		}
	}
}

func multiplyRow(row, left []float32, b Matrix, innerStep int) {
	clear(row)
	for k := range b.Rows {
		if factor := left[k*innerStep]; factor != 0 { // a shut gate adds nothing
			addTimes(row, b.Row(k), factor)
		}
	}
}

// addTimes adds factor × x to sum. It is written out because in WebAssembly a turn of a loop costs
// more than its arithmetic.
func addTimes(sum, x []float32, factor float32) {
	for j := 0; j < len(sum); j += 16 {
		s, x := (*[16]float32)(sum[j:]), (*[16]float32)(x[j:])
		s[0] += float32(factor * x[0])
		s[1] += float32(factor * x[1])
		s[2] += float32(factor * x[2])
		s[3] += float32(factor * x[3])
		s[4] += float32(factor * x[4])
		s[5] += float32(factor * x[5])
		s[6] += float32(factor * x[6])
		s[7] += float32(factor * x[7])
		s[8] += float32(factor * x[8])
		s[9] += float32(factor * x[9])
		s[10] += float32(factor * x[10])
		s[11] += float32(factor * x[11])
		s[12] += float32(factor * x[12])
		s[13] += float32(factor * x[13])
		s[14] += float32(factor * x[14])
		s[15] += float32(factor * x[15])
	}
}

// gateOffset holds a gate ajar while its weights are small, so that gradients get through.
const gateOffset = 0.25

// Gate sets each unit to max(gate + ¼, 0) × signal. A row of sums holds the gates of a
// row of units, and then their signals.
func Gate(units, sums Matrix) {
	if simd.Kernels {
		gate(&units.Data[0], &sums.Data[0], units.Rows, units.Width, gateOffset)
		return
	}
	clear(units.Data)
	for i := range units.Rows {
		row, signals := units.Row(i), sums.Row(i)[units.Width:]
		for j, gate := range sums.Row(i)[:units.Width] {
			if gate += gateOffset; gate > 0 {
				row[j] = gate * signals[j]
			}
		}
	}
}

// GateGradient turns a gradient by the units of Gate into the gradient by its sums.
func GateGradient(bySums, byUnits, sums Matrix) {
	if simd.Kernels {
		gateGradient(&bySums.Data[0], &byUnits.Data[0], &sums.Data[0], byUnits.Rows, byUnits.Width, gateOffset)
		return
	}
	clear(bySums.Data)
	for i := range byUnits.Rows {
		from, to := sums.Row(i), bySums.Row(i)
		for j, slope := range byUnits.Row(i) {
			if gate, signal := from[j]+gateOffset, byUnits.Width+j; gate > 0 {
				to[j], to[signal] = slope*from[signal], slope*gate
			}
		}
	}
}

// Adam blends a gradient into its running mean and mean square, by the given shares,
// and replaces it with the mean over the root of the mean square. floor is added to
// every square.
func Adam(gradient, mean, square []float32, meanShare, squareShare, floor float32) {
	mean, square = mean[:len(gradient)], square[:len(gradient)]
	if simd.Kernels {
		adam(&gradient[0], &mean[0], &square[0], len(gradient), meanShare, squareShare, floor)
		return
	}
	for i, g := range gradient {
		mean[i] += float32(meanShare * (g - mean[i]))
		square[i] += float32(squareShare * (float32(g*g) + floor - square[i]))
		gradient[i] = mean[i] / float32(math.Sqrt(float64(square[i])))
	}
}

// Mix sets x to keep × x + add × y.
func Mix(x, y []float32, keep, add float32) {
	y = y[:len(x)]
	if simd.Kernels {
		mix(&x[0], &y[0], len(x), keep, add)
		return
	}
	for i := range x {
		x[i] = float32(keep*x[i]) + float32(add*y[i])
	}
}

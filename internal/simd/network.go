package simd

//go:generate go run -C gen ./network -out ../network_amd64.s -stubs ../network_amd64.go -pkg simd

import "math"

// The twins in this file convert every product to float32 before adding it. Without
// that, Go may fuse the two steps on some processors and round differently.

// SumWidth is the number that the width of a table for SumRows is a multiple of.
// The other kernels of the network need multiples of half of it.
const SumWidth = 64

// SumRows sets sum to the total of the listed rows of table, which must all exist.
func SumRows(sum []float32, table Matrix, rows []uint16) {
	sum = sum[:table.Width]
	if AVX2 && len(rows) > 0 {
		sumRowsAVX2(&sum[0], &table.Data[0], table.Width, &rows[0], len(rows))
		return
	}
	clear(sum)
	for _, row := range rows {
		for j, x := range table.Row(int(row))[:len(sum)] {
			sum[j] += x
		}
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
		case AVX2 && i+4 <= c.Rows:
			multiply4AVX2(&row[0], &left[0], &b.Data[0], b.Rows, b.Width, rowStep, innerStep)
			i += 3
		case AVX2:
			multiply1AVX2(&row[0], &left[0], &b.Data[0], b.Rows, b.Width, rowStep, innerStep)
		default:
			multiplyRow(row, left, b, innerStep)
		}
	}
}

func multiplyRow(row, left []float32, b Matrix, innerStep int) {
	for j := 0; j < len(row); j += 4 {
		var s0, s1, s2, s3 float32
		for k := range b.Rows {
			factor, right := left[k*innerStep], (*[4]float32)(b.Data[k*b.Width+j:])
			s0 += float32(factor * right[0])
			s1 += float32(factor * right[1])
			s2 += float32(factor * right[2])
			s3 += float32(factor * right[3])
		}
		row[j], row[j+1], row[j+2], row[j+3] = s0, s1, s2, s3
	}
}

// gateOffset holds a gate ajar while its weights are small, so that gradients get through.
const gateOffset = 0.25

// Gate sets each unit to max(gate + ¼, 0) × signal. A row of sums holds the gates of a
// row of units, and then their signals.
func Gate(units, sums Matrix) {
	if AVX2 {
		gateAVX2(&units.Data[0], &sums.Data[0], units.Rows, units.Width, gateOffset)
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
	if AVX2 {
		gateGradientAVX2(&bySums.Data[0], &byUnits.Data[0], &sums.Data[0], byUnits.Rows, byUnits.Width, gateOffset)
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
	if AVX2 {
		adamAVX2(&gradient[0], &mean[0], &square[0], len(gradient), meanShare, squareShare, floor)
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
	if AVX2 {
		mixAVX2(&x[0], &y[0], len(x), keep, add)
		return
	}
	for i := range x {
		x[i] = float32(keep*x[i]) + float32(add*y[i])
	}
}

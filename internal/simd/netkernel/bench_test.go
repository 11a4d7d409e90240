package netkernel

import (
	"math/rand/v2"
	"testing"
)

// benchmark times a kernel that is given three square matrices, and counts the floats that it writes as cells.
func benchmark(b *testing.B, cells int, kernel func(x, y, z Matrix)) {
	random := rand.New(rand.NewPCG(1, 1))
	x, y, z := randomMatrix(random, SumWidth, SumWidth), randomMatrix(random, SumWidth, SumWidth), NewMatrix(SumWidth, SumWidth)
	for b.Loop() {
		kernel(x, y, z)
	}
	b.ReportMetric(float64(cells), "cells/op")
}

func BenchmarkSumRows(b *testing.B) {
	rows := []uint16{1, 5, 8, 13, 21, 22, 34, 40, 55, 60}
	benchmark(b, SumWidth*SumWidth, func(x, _, sums Matrix) {
		for i := range sums.Rows {
			SumRows(sums.Row(i), x, rows)
		}
	})
}

func BenchmarkMultiply(b *testing.B) {
	benchmark(b, SumWidth*SumWidth, func(x, y, product Matrix) { Multiply(product, x, y) })
}

func BenchmarkGate(b *testing.B) {
	units := NewMatrix(SumWidth, SumWidth/2)
	benchmark(b, len(units.Data), func(sums, _, _ Matrix) { Gate(units, sums) })
}

func BenchmarkAdam(b *testing.B) {
	benchmark(b, SumWidth*SumWidth, func(gradient, mean, square Matrix) {
		Adam(gradient.Data, mean.Data, square.Data, 0.1, 0.01, 1e-16)
	})
}

package codeckernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A chunk of the largest table of five a side, with residuals of about seven bits.
const benchRows, benchLanes, benchStride = 32, 252, 256

var benchPredictions = slices.Repeat([]Prediction{{1, 1, 1}}, benchRows-1)

func benchResiduals() []uint16 {
	random, residuals := rand.New(rand.NewPCG(3, 3)), make([]uint16, benchRows*benchLanes)
	for i := range residuals {
		residuals[i] = uint16(random.IntN(128) - 64)
	}
	return residuals
}

func BenchmarkEncode(b *testing.B) {
	cells, residuals := make([]uint16, benchRows*benchStride), benchResiduals()
	Restore(cells, residuals, benchStride, benchLanes, benchPredictions)
	packed, widths := make([]byte, 2*len(residuals)), make([]byte, len(residuals)/Group)
	for b.Loop() {
		Subtract(residuals, cells, benchStride, benchLanes, benchPredictions)
		Pack(packed, widths, residuals)
	}
	b.ReportMetric(benchRows*benchLanes, "cells/op")
}

func BenchmarkDecode(b *testing.B) {
	cells, residuals := make([]uint16, benchRows*benchStride), benchResiduals()
	packed, widths := make([]byte, 2*len(residuals)+UnpackSlack), make([]byte, len(residuals)/Group)
	packed = packed[:Pack(packed, widths, residuals)]
	for b.Loop() {
		if !Unpack(residuals, widths, packed) {
			b.Fatal("the widths were refused")
		}
		Restore(cells, residuals, benchStride, benchLanes, benchPredictions)
	}
	b.ReportMetric(benchRows*benchLanes, "cells/op")
}

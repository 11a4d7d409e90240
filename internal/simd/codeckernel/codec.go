// Package codeckernel holds the inner loops that compress a table: predicting cells from
// earlier rows, and packing what is left.
package codeckernel

import (
	"encoding/binary"
	"math/bits"

	"github.com/senet/senet/internal/simd"
)

//go:generate go run -C ../gen ./codec -out ../codeckernel/codec_amd64.s
//go:generate go run -C ../gen ./arm64 codec ../codeckernel/codec_arm64.s

// Group is how many residuals Pack gives one width, and the lanes in a vector.
const Group = 16

// UnpackSlack is how many bytes Unpack may load, and ignore, after the last group.
const UnpackSlack = 16

// Prediction guesses each cell of a row as A + B − C, from the same lane of three
// earlier rows. Each field counts rows back.
type Prediction struct{ A, B, C uint32 }

// Subtract fills residuals, a row of lanes after another, with what is left of each
// cell after its prediction, modulo 2¹⁶. The first row is copied; predictions has
// one entry for each of the others, and must not reach back past the first.
func Subtract(residuals, cells []uint16, stride, lanes int, predictions []Prediction) {
	rows := len(predictions)
	residuals, cells = residuals[:(rows+1)*lanes], cells[:rows*stride+lanes]
	copy(residuals[:lanes], cells)
	if simd.Kernels && lanes >= Group && rows > 0 {
		subtract(&residuals[lanes], &cells[stride], stride, lanes, &predictions[0].A, rows)
		return
	}
	for i, p := range predictions {
		out := residuals[(i+1)*lanes:][:lanes]
		row, a, b, c := p.rows(cells, i+1, stride, lanes)
		for lane := range out {
			out[lane] = row[lane] - a[lane] - b[lane] + c[lane]
		}
	}
}

// Restore is the inverse of Subtract. It leaves the padding of cells alone.
func Restore(cells, residuals []uint16, stride, lanes int, predictions []Prediction) {
	rows := len(predictions)
	residuals, cells = residuals[:(rows+1)*lanes], cells[:rows*stride+lanes]
	copy(cells[:lanes], residuals)
	if simd.Kernels && lanes >= Group && rows > 0 {
		restore(&residuals[lanes], &cells[stride], stride, lanes, &predictions[0].A, rows)
		return
	}
	for i, p := range predictions {
		row, a, b, c := p.rows(cells, i+1, stride, lanes)
		for lane, residual := range residuals[(i+1)*lanes:][:lanes] {
			row[lane] = residual + a[lane] + b[lane] - c[lane]
		}
	}
}

func (p Prediction) rows(cells []uint16, at, stride, lanes int) (row, a, b, c []uint16) {
	back := func(rows uint32) []uint16 { return cells[(at-int(rows))*stride:][:lanes] }
	return back(0), back(p.A), back(p.B), back(p.C)
}

// Pack takes a Group of residuals for each entry of widths, folds their signs into
// the lowest bit, and writes them to packed with as many bits each as the largest
// needs, lowest bit first. It records those widths and returns the bytes written.
// packed must have room for the residuals at full width.
func Pack(packed, widths []byte, residuals []uint16) (size int) {
	packed, residuals = packed[:2*Group*len(widths)], residuals[:Group*len(widths)]
	if simd.Kernels {
		return pack(&packed[0], &widths[0], &residuals[0], len(widths))
	}
	for g := range widths {
		var folded [Group]uint16
		var all uint16
		for i, residual := range residuals[g*Group:][:Group] {
			folded[i] = residual<<1 ^ uint16(int16(residual)>>15)
			all |= folded[i]
		}
		width := bits.Len16(all)
		widths[g] = byte(width)
		pending, count := uint32(0), 0
		for _, value := range folded {
			pending |= uint32(value) << count
			if count += width; count >= 16 {
				binary.LittleEndian.PutUint16(packed[size:], uint16(pending))
				pending, count, size = pending>>16, count-16, size+2
			}
		}
	}
	return size
}

// Unpack is the inverse of Pack. It reports false, and does nothing, unless the
// widths are possible and account for all of packed, whose capacity must exceed its
// length by UnpackSlack.
func Unpack(residuals []uint16, widths, packed []byte) bool {
	size, widest := 0, byte(0)
	for _, width := range widths {
		size, widest = size+2*int(width), max(widest, width)
	}
	if widest > 16 || size != len(packed) {
		return false
	}
	packed, residuals = packed[:size+UnpackSlack], residuals[:Group*len(widths)]
	if simd.Kernels {
		unpack(&packed[0], &widths[0], &residuals[0], len(widths))
		return true
	}
	var at uint // in bits
	for g, width := range widths {
		group := residuals[g*Group:][:Group]
		for i := range group {
			folded := uint16(binary.LittleEndian.Uint32(packed[at/8:]) >> (at % 8) & (1<<width - 1))
			group[i] = folded>>1 ^ -(folded & 1)
			at += uint(width)
		}
	}
	return true
}

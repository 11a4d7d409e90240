package codeckernel

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/simd"
)

func TestPackingIsTheSameOnBothPathsAndComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	residuals := make([]uint16, 17*20*Group)
	for i := range residuals {
		if width := i / Group % 17; width > 0 {
			residuals[i] = uint16(int16(random.Uint32()) >> (16 - width))
		}
	}
	widths := make([]byte, len(residuals)/Group)
	twin, kernel := simd.OnBothPaths(func() []byte {
		packed := make([]byte, 2*len(residuals)+UnpackSlack)
		packed = packed[:Pack(packed, widths, residuals)]
		if back := make([]uint16, len(residuals)); !Unpack(back, widths, packed) || !slices.Equal(back, residuals) {
			t.Errorf("%s does not unpack what it packed", simd.Name())
		}
		return slices.Concat(widths, packed)
	})
	if !bytes.Equal(twin, kernel) {
		t.Error("the kernel and its twin differ")
	}
	for g, width := range widths {
		if int(width) != g%17 {
			t.Fatalf("group %d has width %d, not %d", g, width, g%17)
		}
	}
}

func TestUnpackRefusesWidthsThatDoNotFit(t *testing.T) {
	for width, size := range map[byte]int{17: 34, 8: 15, 0: 1} {
		if Unpack(make([]uint16, Group), []byte{width}, make([]byte, size, 64)) {
			t.Errorf("unpacked %d bytes at width %d", size, width)
		}
	}
}

func TestPredictionIsTheSameOnBothPathsAndComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, lanes := range []int{2, 15, 16, 20, 32, 70, 252} {
		for _, stride := range []int{lanes, lanes + 10} {
			const rows = 9
			cells := make([]uint16, rows*stride) // the padding stays 0
			var predictions []Prediction
			for row := range uint32(rows) {
				for lane := range lanes {
					cells[int(row)*stride+lane] = uint16(random.Uint32())
				}
				if row > 0 {
					predictions = append(predictions, Prediction{1 + random.Uint32N(row), 1 + random.Uint32N(row), 1 + random.Uint32N(row)})
				}
			}
			twin, kernel := simd.OnBothPaths(func() []uint16 {
				residuals, back := make([]uint16, rows*lanes), make([]uint16, len(cells))
				Subtract(residuals, cells, stride, lanes, predictions)
				if Restore(back, residuals, stride, lanes, predictions); !slices.Equal(back, cells) {
					t.Errorf("%s does not restore %d lanes of %d", simd.Name(), lanes, stride)
				}
				return residuals
			})
			if !slices.Equal(twin, kernel) {
				t.Errorf("the kernel and its twin differ on %d lanes of %d", lanes, stride)
			}
		}
	}
}

package rowkernel

import (
	"slices"
	"testing"

	"github.com/senet/senet/internal/simd"
)

func TestExtrapolationStaysWithinACellsRange(t *testing.T) {
	for _, c := range [][4]uint16{ // a, b, c and the guess
		{500, 700, 600, 600},
		{500, 600, 700, 400},
		{65000, 65000, 1, 65534},
		{100, 1, 65534, 1},
		{65534, 1, 65534, 1},
		{1, 65534, 2, 65533},
	} {
		row := func(i int) []uint16 { return slices.Repeat(c[i:i+1], 2*Width) }
		twin, kernel := simd.OnBothPaths(func() []uint16 {
			guess := make([]uint16, 2*Width)
			Extrapolate(guess, row(0), row(1), row(2))
			return guess
		})
		if !slices.Equal(twin, row(3)) || !slices.Equal(kernel, row(3)) {
			t.Errorf("%v: the twin gives %v, and the kernel %v", c, twin, kernel)
		}
	}
}

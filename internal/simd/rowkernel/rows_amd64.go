//go:build !noasm

package rowkernel

import "github.com/senet/senet/internal/simd"

// settlers holds the kernels that settle a row, by its slots: for AVX2 and for AVX-512.
var settlers = [maxSlots + 1][2]func(*Row, int) int{
	5:  {settle5, settle5Wide},
	6:  {settle6, settle6Wide},
	10: {settle10, settle10Wide},
	11: {settle11, settle11Wide},
	15: {settle15, settle15Wide},
	16: {settle16, settle16Wide},
}

func kernelFor(shape Shape, width int) func(*Row, int) int {
	switch {
	case width == wide:
		return settlers[shape.Slots()][1]
	case !simd.Kernels:
		return (*Row).solveInGo
	case shape.ClosedForm:
		return solveClosedForm
	}
	return settlers[shape.Slots()][0]
}

//go:noescape
func settle5(r *Row, at int) int

//go:noescape
func settle6(r *Row, at int) int

//go:noescape
func settle10(r *Row, at int) int

//go:noescape
func settle11(r *Row, at int) int

//go:noescape
func settle15(r *Row, at int) int

//go:noescape
func settle16(r *Row, at int) int

//go:noescape
func settle5Wide(r *Row, at int) int

//go:noescape
func settle6Wide(r *Row, at int) int

//go:noescape
func settle10Wide(r *Row, at int) int

//go:noescape
func settle11Wide(r *Row, at int) int

//go:noescape
func settle15Wide(r *Row, at int) int

//go:noescape
func settle16Wide(r *Row, at int) int

//go:noescape
func solveClosedForm(r *Row, at int) int

//go:noescape
func gatherSteps(r *Row, at, lane int)

//go:noescape
func gatherStepsWide(r *Row, at, lane int)

//go:noescape
func extrapolate(guess, a, b, c *uint16, count int)

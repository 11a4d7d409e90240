//go:build !noasm

package rowkernel

import "github.com/senet/senet/internal/simd"

// settlers holds the kernels that settle a row, by its slots.
var settlers = [maxSlots + 1]func(*Row, int) int{5: settle5, 6: settle6, 10: settle10, 11: settle11, 15: settle15, 16: settle16}

func kernelFor(shape Shape, _ int) func(*Row, int) int {
	switch {
	case !simd.Kernels:
		return (*Row).solveInGo
	case shape.ClosedForm:
		return solveClosedForm
	}
	return settlers[shape.Slots()]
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
func solveClosedForm(r *Row, at int) int

//go:noescape
func gatherSteps(r *Row, at, lane int)

//go:noescape
func extrapolate(guess, a, b, c *uint16, count int)

// No row is wide on Arm, so this is not called.
func gatherStepsWide(*Row, int, int) {}

//go:build !noasm

package rowkernel

import "github.com/senet/senet/internal/simd"

func kernelFor(shape Shape, _ int) func(*Row, int) int {
	switch {
	case !simd.Kernels:
		return (*Row).solveInGo
	case shape.ClosedForm:
		return solveClosedForm
	}
	return settle
}

//go:noescape
func settle(r *Row, at int) int

//go:noescape
func solveClosedForm(r *Row, at int) int

//go:noescape
func gatherSteps(r *Row, at, lane int)

//go:noescape
func extrapolate(guess, a, b, c *uint16, count int)

// No row is wide on Arm, so this is not called.
func gatherStepsWide(*Row, int, int) {}

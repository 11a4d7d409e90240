//go:build !(amd64 || arm64) || noasm

package rowkernel

func kernelFor(Shape, int) func(*Row, int) int { return (*Row).solveInGo }

// These builds have no kernels, so none of these is called.

func gatherSteps(*Row, int, int)            {}
func gatherStepsWide(*Row, int, int)        {}
func extrapolate(_, _, _, _ *uint16, _ int) {}

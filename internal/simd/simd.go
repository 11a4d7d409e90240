// Package simd holds the inner loops as generated AVX2 kernels, each with a pure Go
// twin that gives the same bytes. The generators are in gen, a module of its own;
// run `go generate ./internal/simd` after changing one.
package simd

import (
	"os"

	"github.com/klauspost/cpuid/v2"
)

// AVX2 selects the kernels over their twins. It is true where the build has them
// and the processor can run them, unless SENET_NOASM is set. Tests may turn it off
// while no kernel is running.
var AVX2 = hasKernels && cpuid.CPU.Supports(cpuid.AVX2, cpuid.BMI1, cpuid.BMI2, cpuid.POPCNT) && os.Getenv("SENET_NOASM") == ""

// Name returns "AVX2" or "pure Go", whichever is in use.
func Name() string {
	if AVX2 {
		return "AVX2"
	}
	return "pure Go"
}

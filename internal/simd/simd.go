// Package simd holds the inner loops as generated AVX2 kernels, each with a pure Go twin
// that gives the same bytes, as do the AVX-512 kernels for long rows. The generators are in
// gen, a module of its own; run `go generate ./internal/simd` after changing one.
package simd

import (
	"os"

	"github.com/klauspost/cpuid/v2"
)

// AVX2 selects the kernels over their twins. It is true where the build has them
// and the processor can run them, unless SENET_NOASM is set. Tests may turn it off
// while no kernel is running.
var AVX2 = hasKernels && cpuid.CPU.Supports(cpuid.AVX2, cpuid.BMI1, cpuid.BMI2, cpuid.POPCNT) && os.Getenv("SENET_NOASM") == ""

// AVX512 lets a Program that is made while it and AVX2 are true use wide vectors. VBMI2 is
// asked for only to leave out the first processors with AVX-512, which slow their clocks for it.
var AVX512 = cpuid.CPU.Supports(cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VBMI2) && os.Getenv("SENET_NOAVX512") == ""

// Name returns the widest kernels in use: "AVX-512", "AVX2" or "pure Go".
func Name() string {
	switch {
	case !AVX2:
		return "pure Go"
	case AVX512:
		return "AVX-512"
	}
	return "AVX2"
}

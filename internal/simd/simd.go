// Package simd says which kernels the processor runs. Each package below it holds one user's
// inner loops as generated assembly, with a twin in pure Go that gives the same bytes. The
// generators are in gen, a module of its own; run `go generate ./internal/simd/...` after changing one.
package simd

import (
	"os"
	"runtime"

	"github.com/klauspost/cpuid/v2"
)

// Kernels selects them over their twins: those for AVX2, or on Arm for NEON. It is true where the
// build has them and the processor can run them, unless SENET_NOASM is set. Tests may turn
// it off while no kernel is running.
var Kernels = hasKernels && (neon || cpuid.CPU.Supports(cpuid.AVX2, cpuid.BMI1, cpuid.BMI2, cpuid.POPCNT)) && os.Getenv("SENET_NOASM") == ""

// Go needs NEON of every arm64 processor, so there is nothing to detect.
const neon = runtime.GOARCH == "arm64"

// AVX512 lets the network, and a Program that is made while it is true, use wide Kernels. VBMI2 is
// asked for only to leave out the first processors with AVX-512, which slow their clocks for it.
var AVX512 = cpuid.CPU.Supports(cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VBMI2) && os.Getenv("SENET_NOAVX512") == ""

// Name returns the widest kernels in use: "AVX-512", "AVX2", "NEON" or "pure Go".
func Name() string {
	switch {
	case !Kernels:
		return "pure Go"
	case neon:
		return "NEON"
	case AVX512:
		return "AVX-512"
	}
	return "AVX2"
}

// OnBothPaths lets a test compare a twin with its kernel: it calls run with the kernels
// off, and then as they were.
func OnBothPaths[T any](run func() T) (twin, kernel T) {
	had := Kernels
	Kernels = false
	twin = run()
	Kernels = had
	return twin, run()
}

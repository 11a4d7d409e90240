//go:build !noasm

package simd

const hasKernels = true

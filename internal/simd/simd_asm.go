//go:build (amd64 || arm64) && !noasm

package simd

const hasKernels = true

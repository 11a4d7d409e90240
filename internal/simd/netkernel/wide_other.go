//go:build !amd64 || noasm

package netkernel

// These builds have no kernels for AVX-512.
var sumRowsWide, multiply4Wide = sumRows, multiply4

//go:build !amd64 || noasm

package simd

// AVX2 is false in these builds, so none of these is called.

func subtractAVX2(_, _ *uint16, _, _ int, _ *uint32, _ int) {}
func restoreAVX2(_, _ *uint16, _, _ int, _ *uint32, _ int)  {}
func packAVX2(_, _ *byte, _ *uint16, _ int) int             { return 0 }
func unpackAVX2(_, _ *byte, _ *uint16, _ int)               {}

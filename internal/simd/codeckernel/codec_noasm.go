//go:build !(amd64 || arm64) || noasm

package codeckernel

// These builds have no kernels, so none of these is called.

func subtract(_, _ *uint16, _, _ int, _ *uint32, _ int) {}
func restore(_, _ *uint16, _, _ int, _ *uint32, _ int)  {}
func pack(_, _ *byte, _ *uint16, _ int) int             { return 0 }
func unpack(_, _ *byte, _ *uint16, _ int)               {}

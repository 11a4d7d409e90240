//go:build (amd64 || arm64) && !noasm

package codeckernel

//go:noescape
func subtract(residuals, cells *uint16, stride, lanes int, predictions *uint32, rows int)

//go:noescape
func restore(residuals, cells *uint16, stride, lanes int, predictions *uint32, rows int)

//go:noescape
func pack(packed, widths *byte, residuals *uint16, groups int) int

//go:noescape
func unpack(packed, widths *byte, residuals *uint16, groups int)

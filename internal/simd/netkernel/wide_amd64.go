//go:build !noasm

package netkernel

//go:noescape
func sumRowsWide(sum, table *float32, width int, rows *uint16, count int)

//go:noescape
func multiply4Wide(c, a, b *float32, inner, width, rowStep, innerStep int)

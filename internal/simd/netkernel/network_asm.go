//go:build (amd64 || arm64) && !noasm

package netkernel

//go:noescape
func sumRows(sum, table *float32, width int, rows *uint16, count int)

//go:noescape
func multiply4(c, a, b *float32, inner, width, rowStep, innerStep int)

//go:noescape
func multiply1(c, a, b *float32, inner, width, rowStep, innerStep int)

//go:noescape
func gate(units, sums *float32, rows, width int, offset float32)

//go:noescape
func gateGradient(bySums, byUnits, sums *float32, rows, width int, offset float32)

//go:noescape
func adam(gradient, mean, square *float32, count int, meanShare, squareShare, floor float32)

//go:noescape
func mix(x, y *float32, count int, keep, add float32)

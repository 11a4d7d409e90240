//go:build !(amd64 || arm64) || noasm

package netkernel

// These builds have no kernels, so nothing calls these.
var (
	sumRows              func(sum, table *float32, width int, rows *uint16, count int)
	multiply4, multiply1 func(c, a, b *float32, inner, width, rowStep, innerStep int)
	gate                 func(units, sums *float32, rows, width int, offset float32)
	gateGradient         func(bySums, byUnits, sums *float32, rows, width int, offset float32)
	adam                 func(gradient, mean, square *float32, count int, meanShare, squareShare, floor float32)
	mix                  func(x, y *float32, count int, keep, add float32)
)

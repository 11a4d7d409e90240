//go:build !amd64 || noasm

package simd

// AVX2 is false in this build, so nothing calls these.
var (
	sumRowsAVX2                  func(sum, table *float32, width int, rows *uint16, count int)
	multiply4AVX2, multiply1AVX2 func(c, a, b *float32, inner, width, rowStep, innerStep int)
	gateAVX2                     func(units, sums *float32, rows, width int, offset float32)
	gateGradientAVX2             func(bySums, byUnits, sums *float32, rows, width int, offset float32)
	adamAVX2                     func(gradient, mean, square *float32, count int, meanShare, squareShare, floor float32)
	mixAVX2                      func(x, y *float32, count int, keep, add float32)
)

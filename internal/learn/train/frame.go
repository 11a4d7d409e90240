package train

import (
	"math"

	"github.com/senet/senet/internal/simd/netkernel"
)

// A frame is a pair of rotations, for a layer's rows and its columns.
type frame struct {
	rows, columns axes
	scratch       []float32
}

func newFrame(rows, width int) *frame {
	return &frame{newAxes(rows), newAxes(width), make([]float32, rows*width)}
}

// follow keeps the axes near the eigenvectors of the gradients' covariances, and mean,
// which is in the frame, pointing the same way.
func (f *frame) follow(gradient, mean netkernel.Matrix, step int64) {
	const observeEvery, realignEvery = 4, 32
	if step%observeEvery == 0 {
		transposed := netkernel.Matrix{Rows: gradient.Width, Width: gradient.Rows, Data: f.scratch}
		transposed.Transpose(gradient)
		f.rows.observe(transposed)
		f.columns.observe(gradient)
	}
	if step%realignEvery == 0 {
		f.leave(mean)
		f.rows.realign()
		f.columns.realign()
		f.enter(mean)
	}
}

func (f *frame) enter(m netkernel.Matrix) { f.turn(f.rows.vectors, m, f.columns.inverse) }
func (f *frame) leave(m netkernel.Matrix) { f.turn(f.rows.inverse, m, f.columns.vectors) }

// turn sets m to left × m × right.
func (f *frame) turn(left, m, right netkernel.Matrix) {
	half := netkernel.Matrix{Rows: m.Rows, Width: m.Width, Data: f.scratch}
	netkernel.Multiply(half, m, right)
	netkernel.Multiply(m, left, half)
}

// axes are an orthonormal basis that tends to the eigenvectors of a running covariance.
type axes struct {
	covariance netkernel.Matrix
	vectors    netkernel.Matrix // one in each row
	inverse    netkernel.Matrix // the transpose of vectors
	product    netkernel.Matrix // scratch
}

func newAxes(n int) axes {
	a := axes{netkernel.NewMatrix(n, n), netkernel.NewMatrix(n, n), netkernel.NewMatrix(n, n), netkernel.NewMatrix(n, n)}
	for i := range n {
		a.vectors.Row(i)[i], a.inverse.Row(i)[i] = 1, 1
	}
	return a
}

// observe adds the rows of samples to the covariance.
func (a axes) observe(samples netkernel.Matrix) {
	const memory = 0.97
	netkernel.MultiplyTransposed(a.product, samples, samples)
	netkernel.Mix(a.covariance.Data, a.product.Data, memory, 1)
}

// realign takes one step of orthogonal iteration.
func (a axes) realign() {
	const ridge = 1e-5 // keeps a vector along which no gradient has been seen
	trace := float32(squareFloor)
	for i := range a.covariance.Rows {
		trace += a.covariance.Row(i)[i]
	}
	netkernel.Multiply(a.product, a.vectors, a.covariance)
	netkernel.Mix(a.vectors.Data, a.product.Data, ridge, 1/trace)
	for i := range a.vectors.Rows {
		v := a.vectors.Row(i)
		for j := range i {
			netkernel.Mix(v, a.vectors.Row(j), 1, -dot(v, a.vectors.Row(j)))
		}
		netkernel.Mix(v, v, float32(1/math.Sqrt(float64(dot(v, v)))), 0)
	}
	a.inverse.Transpose(a.vectors)
}

func dot(u, v []float32) float32 {
	var a, b, c, d float32
	for ; len(u) >= 4 && len(v) >= 4; u, v = u[4:], v[4:] {
		a += float32(u[0] * v[0])
		b += float32(u[1] * v[1])
		c += float32(u[2] * v[2])
		d += float32(u[3] * v[3])
	}
	return a + b + (c + d)
}

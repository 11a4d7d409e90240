package train

import "github.com/senet/senet/internal/simd/netkernel"

// The settings of Adam.
const (
	meanShare   = 0.07  // of a new gradient in the running mean
	squareShare = 0.007 // and in the running mean square
	squareFloor = 1e-16
	weightDecay = 0.02
)

// An optimiser moves one layer's weights by Adam. For the small layers it does so along
// the axes in which their gradients are uncorrelated, a method known as SOAP.
type optimiser struct {
	mean, square netkernel.Matrix // of the gradient, along those axes
	frame        *frame           // nil for the first layer, which is too large to turn
}

func newOptimiser(layer netkernel.Matrix, turned bool) *optimiser {
	o := &optimiser{mean: netkernel.NewMatrix(layer.Rows, layer.Width), square: netkernel.NewMatrix(layer.Rows, layer.Width)}
	if turned {
		o.frame = newFrame(layer.Rows, layer.Width)
	}
	return o
}

// state returns all that the optimiser carries from one step to the next.
func (o *optimiser) state() []netkernel.Matrix {
	state := []netkernel.Matrix{o.mean, o.square}
	if o.frame != nil {
		for _, a := range []axes{o.frame.rows, o.frame.columns} {
			state = append(state, a.covariance, a.vectors, a.inverse)
		}
	}
	return state
}

// step takes the step of this number, and overwrites gradient.
func (o *optimiser) step(weights, gradient netkernel.Matrix, number int64, rate float32, threads int) {
	adam := func(first, end int) {
		share := max(squareShare, 1/float32(number+1)) // a plain average at first
		netkernel.Adam(gradient.Slice(first, end).Data, o.mean.Slice(first, end).Data, o.square.Slice(first, end).Data, meanShare, share, squareFloor)
	}
	move := func(first, end int) {
		netkernel.Mix(weights.Slice(first, end).Data, gradient.Slice(first, end).Data, 1-float32(weightDecay*rate), -rate)
	}
	if o.frame == nil {
		shareRows(threads, weights.Rows, func(first, end int) {
			adam(first, end)
			move(first, end)
		})
		return
	}
	o.frame.follow(gradient, o.mean, number)
	o.frame.enter(gradient)
	adam(0, weights.Rows)
	o.frame.leave(gradient)
	move(0, weights.Rows)
}

// Package nn is the small neural network that estimates the thrower's chance where no
// table has it: its inputs, its evaluation, its file, and the networks that ship.
//
// The first layer adds up one row of weights for each feature of the position, and
// each later layer multiplies the units before it by a matrix. A layer's sums pair
// off into units, max(gate + ¼, 0) × signal. The total of the last units, squashed into
// (0, 1), is the chance.
package nn

import (
	"math"
	"math/rand/v2"

	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// Network is a set of weights. Any number of Evaluators may share one, so long as
// nothing changes it.
type Network struct {
	Rules senet.Rules // the rules that it learnt
	// Layers has a row for each input of a layer, and a column for each of its sums.
	Layers []simd.Matrix
}

// blank returns a network of zeros whose layers have the given numbers of sums, each
// a multiple of simd.SumWidth.
func blank(rules senet.Rules, widths []int) *Network {
	n := &Network{Rules: rules}
	inputs := Features
	for _, width := range widths {
		n.Layers = append(n.Layers, simd.NewMatrix(inputs, width))
		inputs = width / 2
	}
	return n
}

// Random returns an untrained network whose layers have the given numbers of sums,
// each a multiple of simd.SumWidth.
func Random(rules senet.Rules, widths []int, random *rand.Rand) *Network {
	n := blank(rules, widths)
	for i, layer := range n.Layers {
		// Training is slow to smooth out noise in the first layer, so that starts small.
		limit := 0.02
		if i > 0 {
			limit = 3 / math.Sqrt(float64(layer.Rows))
		}
		for j := range layer.Data {
			layer.Data[j] = float32(float64(random.Int32()-1<<30) / (1 << 30) * limit)
		}
	}
	return n
}

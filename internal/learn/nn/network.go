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
	"slices"

	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/senet"
)

// Network is a set of weights. Any number of Evaluators may share one, so long as
// nothing changes it.
type Network struct {
	Rules senet.Rules // the rules that it learnt, unless it is General
	// General marks a wide network that learnt many rule sets, and serves for any that Covers says.
	General bool
	// Press is nil, unless the network is Portable.
	Press *race.Press
	// Layers has a row for each input of a layer, and a column for each of its sums.
	Layers []netkernel.Matrix
}

// Inputs returns how many the network has: Features, or a number that WideInputs allows.
func (n *Network) Inputs() int { return n.Layers[0].Rows }

// Widths returns the number of sums in each layer.
func (n *Network) Widths() (widths []int) {
	for _, layer := range n.Layers {
		widths = append(widths, layer.Width)
	}
	return widths
}

// Wide reports whether the network has inputs for the options.
func (n *Network) Wide() bool { return n.Inputs() > Features }

// Widened returns a network with at least so many inputs that gives the same values, and shares the later layers.
func (n *Network) Widened(inputs int) *Network {
	wide := &Network{Rules: n.Rules, General: n.General, Layers: slices.Clone(n.Layers)}
	wide.Layers[0] = netkernel.NewMatrix(max(inputs, n.Inputs()), n.Layers[0].Width)
	copy(wide.Layers[0].Data, n.Layers[0].Data)
	return wide
}

// Covers reports whether the network was made for play under these rules.
func (n *Network) Covers(rules senet.Rules) bool {
	if n.General || n.Portable() {
		return !rules.Captures()
	}
	return sameGame(n.Rules, rules)
}

func sameGame(a, b senet.Rules) bool { return a.Pieces() == b.Pieces() && a.Movement() == b.Movement() }

// Blank returns a network of zeros with some Inputs, whose layers have the
// given numbers of sums, each a multiple of netkernel.SumWidth.
func Blank(rules senet.Rules, inputs int, widths []int) *Network {
	n := &Network{Rules: rules}
	for _, width := range widths {
		n.Layers = append(n.Layers, netkernel.NewMatrix(inputs, width))
		inputs = width / 2
	}
	return n
}

// Random returns an untrained network whose layers have the given numbers of sums,
// each a multiple of netkernel.SumWidth.
func Random(rules senet.Rules, widths []int, random *rand.Rand) *Network {
	n := Blank(rules, Features, widths)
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

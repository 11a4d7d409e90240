package nn

import (
	"math"

	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// Evaluator scores positions without allocating. It serves one goroutine at a time.
// A position's value is the same, bit for bit, alone or among others, and on any
// processor.
type Evaluator struct{ pass *Pass }

// evaluatorBatch is few enough positions for their sums to stay in the fastest cache.
const evaluatorBatch = 16

// NewEvaluator returns an Evaluator with about 50 KiB of memory of its own.
func (n *Network) NewEvaluator() *Evaluator { return &Evaluator{n.NewPass(evaluatorBatch)} }

// Value returns the chance of the side to throw, or the score of a finished game.
func (e *Evaluator) Value(p senet.Position) float64 {
	var value [1]float64
	e.Values([]senet.Position{p}, value[:])
	return value[0]
}

// Values sets values[i] to the Value of positions[i]. From four positions up, this is
// faster than asking for each.
func (e *Evaluator) Values(positions []senet.Position, values []float64) {
	for first := 0; first < len(positions); first += evaluatorBatch {
		e.pass.Forward(positions[first:min(first+evaluatorBatch, len(positions))], values[first:])
	}
}

// Pass holds what a network computed for a batch of positions, a row for each, which
// training needs in order to work back through the layers.
type Pass struct {
	Active      [][]uint16    // each position's features
	Sums, Units []simd.Matrix // by layer
	Slopes      []float64     // of each value, by any one unit of the last layer

	network *Network
}

// NewPass returns a Pass with room for a number of positions.
func (n *Network) NewPass(positions int) *Pass {
	pass := &Pass{Active: make([][]uint16, positions), Slopes: make([]float64, positions), network: n}
	for i := range pass.Active {
		pass.Active[i] = make([]uint16, 0, mostActive)
	}
	for _, layer := range n.Layers {
		pass.Sums = append(pass.Sums, simd.NewMatrix(positions, layer.Width))
		pass.Units = append(pass.Units, simd.NewMatrix(positions, layer.Width/2))
	}
	return pass
}

// Forward sets values[i] to the value of positions[i], of which there is at least one.
func (pass *Pass) Forward(positions []senet.Position, values []float64) {
	rules, layers := pass.network.Rules, pass.network.Layers
	for i, p := range positions {
		pass.Active[i] = pass.Active[i][:0]
		if !p.Over() {
			pass.Active[i] = appendFeatures(pass.Active[i], rules, p)
		}
		simd.SumRows(pass.Sums[0].Row(i), layers[0], pass.Active[i])
	}
	var units simd.Matrix
	for l, layer := range layers {
		sums := pass.Sums[l].Slice(0, len(positions))
		if l > 0 {
			simd.Multiply(sums, units, layer)
		}
		units = pass.Units[l].Slice(0, len(positions))
		simd.Gate(units, sums)
	}
	for i, p := range positions {
		if p.Over() {
			values[i], pass.Slopes[i] = rules.Score(p), 0
		} else {
			values[i], pass.Slopes[i] = squash(total(units.Row(i)))
		}
	}
}

func total(units []float32) float64 {
	var a, b, c, d float32
	for ; len(units) >= 4; units = units[4:] {
		a, b, c, d = a+units[0], b+units[1], c+units[2], d+units[3]
	}
	return float64(a + b + (c + d))
}

// squash is an S-shaped curve from 0 to 1. It is built on a square root because that,
// unlike an exponential, rounds alike on every processor.
func squash(x float64) (y, slope float64) {
	const spread = 64                      // the square of the total that stands for a chance of 85%
	if math.IsNaN(x) || math.IsInf(x, 0) { // only absurd weights overflow
		return 0.5, 0
	}
	square := spread + float64(x*x)
	root := 2 * math.Sqrt(square)
	return 0.5 + x/root, spread / (square * root)
}

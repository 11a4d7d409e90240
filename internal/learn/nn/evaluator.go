package nn

import (
	"math"
	"slices"

	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/senet"
)

// Evaluator scores positions without allocating. It serves one goroutine at a time.
// A position's value is the same, bit for bit, alone or among others, and on any
// processor.
type Evaluator struct {
	pass    *Pass
	setting *Setting
}

// evaluatorBatch is few enough positions for their sums to stay in the fastest cache.
const evaluatorBatch = 16

// NewEvaluator returns an Evaluator with about 50 KiB of memory of its own.
func (n *Network) NewEvaluator() *Evaluator { return n.NewEvaluatorFor(n.Rules) }

// NewEvaluatorFor is NewEvaluator for any of the rule sets that the network Covers.
func (n *Network) NewEvaluatorFor(rules senet.Rules) *Evaluator {
	return &Evaluator{pass: n.NewPass(evaluatorBatch), setting: NewSetting(rules)}
}

// Use changes the rules under which positions are scored.
func (e *Evaluator) Use(s *Setting) { e.setting = s }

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
		batch := positions[first:min(first+evaluatorBatch, len(positions))]
		e.pass.Enter(0, e.setting, batch)
		e.pass.Forward(values[first:][:len(batch)])
	}
}

// ValuesReusing is Values into the memory of an earlier result, which may be nil.
func (e *Evaluator) ValuesReusing(positions []senet.Position, earlier []float64) []float64 {
	values := slices.Grow(earlier[:0], len(positions))[:len(positions)]
	e.Values(positions, values)
	return values
}

// Pass holds what a network computed for a batch of positions, a row for each, which
// training needs in order to work back through the layers.
type Pass struct {
	Active      [][]uint16         // each position's features
	Sums, Units []netkernel.Matrix // by layer
	Slopes      []float64          // of each value, by any one unit of the last layer

	network *Network
	scores  []float64 // of the finished games, which have no features
}

// NewPass returns a Pass with room for a number of positions.
func (n *Network) NewPass(positions int) *Pass {
	pass := &Pass{Active: make([][]uint16, positions), Slopes: make([]float64, positions), network: n, scores: make([]float64, positions)}
	for i := range pass.Active {
		pass.Active[i] = make([]uint16, 0, mostActiveWide)
	}
	for _, layer := range n.Layers {
		pass.Sums = append(pass.Sums, netkernel.NewMatrix(positions, layer.Width))
		pass.Units = append(pass.Units, netkernel.NewMatrix(positions, layer.Width/2))
	}
	return pass
}

// Enter puts positions under one rule set in the batch, from the row first on.
func (pass *Pass) Enter(first int, s *Setting, positions []senet.Position) {
	if pass.network.Portable() {
		s = anyGame
	}
	for i, p := range positions {
		row := first + i
		active := pass.Active[row][:0]
		if p.Over() {
			pass.scores[row] = s.Rules.Score(p)
		} else if active = appendFeatures(active, s, p); pass.network.Wide() {
			active = appendWideFeatures(active, s, p, pass.network.Inputs())
		}
		pass.Active[row] = active
		netkernel.SumRows(pass.Sums[0].Row(row), pass.network.Layers[0], active)
	}
}

// Forward sets values[i] to the value of the position in row i. There is at least one.
func (pass *Pass) Forward(values []float64) {
	var units netkernel.Matrix
	for l, layer := range pass.network.Layers {
		sums := pass.Sums[l].Slice(0, len(values))
		if l > 0 {
			netkernel.Multiply(sums, units, layer)
		}
		units = pass.Units[l].Slice(0, len(values))
		netkernel.Gate(units, sums)
	}
	for i := range values {
		if len(pass.Active[i]) == 0 {
			values[i], pass.Slopes[i] = pass.scores[i], 0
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

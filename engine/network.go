package engine

import (
	"sync"

	"github.com/senet/senet/internal/nn"
	"github.com/senet/senet/senet"
)

// network lends each caller an nn.Evaluator, which serves one goroutine at a time.
type network struct{ evaluators sync.Pool }

// openNetwork reads a network file now, or the shipped network when it is first used.
func openNetwork(path string, rules senet.Rules) (*network, error) {
	n := new(network)
	if path == "" {
		n.evaluators.New = func() any { return nn.Shipped(rules).NewEvaluator() }
		return n, nil
	}
	loaded, err := nn.Load(path, rules)
	n.evaluators.New = func() any { return loaded.NewEvaluator() }
	return n, err
}

// Evaluate implements search.Evaluator.
func (n *network) Evaluate(positions []senet.Position, wins []float64) {
	evaluator := n.evaluators.Get().(*nn.Evaluator)
	evaluator.Values(positions, wins)
	n.evaluators.Put(evaluator)
}

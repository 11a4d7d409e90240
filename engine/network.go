package engine

import (
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// network lends each caller an nn.Evaluator, which serves one goroutine at a time.
type network struct {
	rules      senet.Rules
	evaluators sync.Pool
	general    atomic.Bool
}

// newNetwork returns one that must be given its weights before it evaluates. Until then it is
// taken for the shipped one.
func newNetwork(rules senet.Rules) *network {
	n := &network{rules: rules}
	n.general.Store(!nn.Special(rules))
	return n
}

func (n *network) give(general bool, weights func() *nn.Network) {
	n.general.Store(general)
	n.evaluators.New = func() any { return weights().NewEvaluatorFor(n.rules) }
}

// Evaluate implements search.Evaluator.
func (n *network) Evaluate(positions []senet.Position, wins []float64) {
	evaluator := n.evaluators.Get().(*nn.Evaluator)
	evaluator.Values(positions, wins)
	n.evaluators.Put(evaluator)
}

package engine

import (
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/senet"
)

// network lends each caller an nn.Evaluator, which serves one goroutine at a time.
type network struct {
	rules      senet.Rules
	evaluators sync.Pool
	kind       atomic.Pointer[networkKind]
}

// networkKind is what play needs to know of a network, without its weights.
type networkKind struct {
	general  bool
	portable bool
	press    *race.Press // for Hard
}

// newNetwork returns one that must be given its weights before it evaluates. Until then it is
// taken for the shipped one.
func newNetwork(rules senet.Rules) *network {
	n, share := &network{rules: rules}, race.Firm(rules)
	if nn.Special(rules) {
		share = race.Slight
	}
	n.kind.Store(&networkKind{general: !nn.Special(rules), press: race.NewPress(rules, share)})
	return n
}

// useShipped reads nothing until the first evaluation.
func (n *network) useShipped() {
	n.evaluators.New = func() any { return nn.Shipped(n.rules).NewEvaluatorFor(n.rules) }
}

func (n *network) use(given *nn.Network) {
	kind := &networkKind{given.General, given.Portable(), n.kind.Load().press}
	if given.Portable() {
		kind.press = given.Press
	}
	n.kind.Store(kind)
	n.evaluators.New = func() any { return given.NewEvaluatorFor(n.rules) }
}

// Evaluate implements search.Evaluator.
func (n *network) Evaluate(positions []senet.Position, wins []float64) {
	evaluator := n.evaluators.Get().(*nn.Evaluator)
	evaluator.Values(positions, wins)
	n.evaluators.Put(evaluator)
}

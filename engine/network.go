package engine

import (
	"fmt"
	"sync"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// network lends each caller an nn.Evaluator, which serves one goroutine at a time.
type network struct {
	evaluators sync.Pool
	borrowed   string // see BorrowedNetwork
}

func newNetwork(rules senet.Rules, general bool, weights func() *nn.Network) *network {
	n := new(network)
	n.evaluators.New = func() any { return weights().NewEvaluatorFor(rules) }
	if general {
		n.borrowed = "general"
	}
	return n
}

// Evaluate implements search.Evaluator.
func (n *network) Evaluate(positions []senet.Position, wins []float64) {
	evaluator := n.evaluators.Get().(*nn.Evaluator)
	evaluator.Values(positions, wins)
	n.evaluators.Put(evaluator)
}

// BorrowedNetwork returns "general" if the engine's network is the one that learnt many rule sets,
// whose estimates are rougher, and "" if it was made for the engine's own.
func (e *Engine) BorrowedNetwork() string {
	if e == nil {
		return ""
	}
	return e.borrowed
}

// BorrowedNetworkAt is BorrowedNetwork for play from a state. It returns "" if that is Solved,
// since play then needs no network.
func (e *Engine) BorrowedNetworkAt(state game.State) (string, error) {
	if e.BorrowedNetwork() == "" {
		return "", nil
	}
	if solved, err := e.Solved(state); solved || err != nil {
		return "", err
	}
	return e.borrowed, nil
}

// BorrowedNote returns a sentence that tells people of a BorrowedNetwork, or "" for none.
func BorrowedNote(borrowed string) string {
	if borrowed == "" {
		return ""
	}
	return fmt.Sprintf("No network was made for these rules alone, so estimates come from the %s one.", borrowed)
}

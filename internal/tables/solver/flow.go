package solver

import (
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// ByParts reports whether a rule set's tables can be solved one part at a time, because
// play never comes back to a block that it has left. Otherwise each is solved whole.
func ByParts(rules senet.Rules) bool {
	for taken := range senet.Square(2 * index.MaxSide) {
		lowest := index.LandingSquare - taken
		if landing, ok := rules.Landing(senet.Span(lowest+1, index.LandingSquare)); ok && landing < lowest {
			return false
		}
	}
	return !rules.Backward() && !rules.Restarts()
}

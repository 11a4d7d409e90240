package solver

import (
	"slices"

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
	return !rules.Backward()
}

// plainOptions change neither how long play lingers in a block nor where it can go.
var plainOptions = []string{"pieces", "evens-first", "blockade", "safe"}

// plain reports whether it is known to be enough to sweep each block until it is quiet.
func plain(rules senet.Rules) bool {
	return !slices.ContainsFunc(senet.Options(), func(o senet.Option) bool {
		return !slices.Contains(plainOptions, o.Name) && rules.Setting(o.Name) != senet.Rules{}.Setting(o.Name)
	}) || oneWay(rules)
}

// unguessedPieces is the fewest in a table that starts from halves, unless its rules are plain. A game
// that never ends keeps the value that it starts from, and the only ones that we know take fourteen.
const unguessedPieces = 11

// guessed reports whether a table's blocks start from their neighbours.
func guessed(rules senet.Rules, table *index.Table) bool {
	return !oneWay(rules) && (table.Pieces() < unguessedPieces || plain(rules))
}

// oneWay reports whether every move leads to an earlier row, and every throw passes the turn.
func oneWay(rules senet.Rules) bool {
	for _, chance := range rules.Chances() {
		if rules.ThrowsAgain(chance.Throw) {
			return false
		}
	}
	return rules.Captures() && !rules.HasWater() && !rules.Backward()
}

package search

import (
	"slices"

	"github.com/senet/senet/senet"
)

const (
	throws      = 5
	maxChildren = throws * senet.MaxMoves
)

// children holds the positions after every move of every throw, and their values.
type children struct {
	turn      senet.Side // who throws in the parent
	count     int
	throws    [throws]span
	positions [maxChildren]senet.Position
	values    [maxChildren]Value // each for the side to throw in that child
}

// span is the children of one throw.
type span struct {
	first, end int
	odds       float64
}

func (c *children) generate(rules senet.Rules, p senet.Position) {
	var moves [senet.MaxMoves]senet.Move
	c.turn, c.count = p.Turn, 0
	for t, chance := range rules.Chances() {
		first := c.count
		for _, move := range rules.AppendMoves(moves[:0], p, chance.Throw) {
			c.positions[c.count], _ = rules.Apply(p, move)
			c.count++
		}
		c.throws[t] = span{first, c.count, chance.Odds()}
	}
}

// win returns the chance of the parent's thrower in child i.
func (c *children) win(i int) float64 {
	if c.positions[i].Turn == c.turn {
		return c.values[i].Win
	}
	return 1 - c.values[i].Win
}

// best returns the child that the thrower would pick.
func (c *children) best(throw span) int {
	best := throw.first
	for i := best + 1; i < throw.end; i++ {
		if c.win(i) > c.win(best) {
			best = i
		}
	}
	return best
}

// expectation averages the best child of each throw.
func (c *children) expectation() Value {
	value := Value{Exact: c.exact()}
	for _, throw := range c.throws {
		// The conversion forbids a fused multiply-add, whose last bit would differ
		// between processors.
		value.Win += float64(throw.odds * c.win(c.best(throw)))
	}
	return value
}

// exact reports whether every child is: an estimate may be wrong enough to be the best.
func (c *children) exact() bool { return !slices.ContainsFunc(c.values[:c.count], estimated) }

package search

import (
	"slices"

	"github.com/senet/senet/internal/tables/lookahead"
)

const maxChildren = lookahead.MaxChildren

// children is a throw of expectimax that also knows which of its values are exact.
type children struct {
	lookahead.Step
	values [maxChildren]Value
}

// choose picks the best child of each throw, by values.
func (c *children) choose() {
	for i, value := range c.values[:c.Count] {
		c.Wins[i] = value.Win
	}
	c.Choose()
}

// mean is exact only if every child is: an estimate may be wrong enough to be the best.
func (c *children) mean() Value {
	return Value{c.Mean(), !slices.ContainsFunc(c.values[:c.Count], estimated)}
}

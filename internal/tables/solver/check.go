package solver

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// checkedPositions is how many of a part's are checked. A rule that was compiled wrongly
// shows in far more than one of so many, somewhere in the smallest tables.
const checkedPositions = 500

// check holds a sample of a settled part to one throw of expectimax through package senet,
// so that values from a rule which the compiler has misunderstood are never handed on.
func (s *Settler) check(part index.Part) error {
	random := rand.New(rand.NewPCG(uint64(part.First), uint64(part.End)))
	values := lookahead.Values(func(p senet.Position) (float64, error) { return s.arena.Value(s.rules, p), nil })
	allowed := 2 * StatedError(s.rules, s.table)
	for range min(checkedPositions, part.Positions()) {
		p := s.table.Position(s.table.Occupied(part.First+random.Int64N(part.Rows())), random.IntN(s.table.Lanes))
		want, _ := values.Mean(s.rules, p)
		if got := s.arena.Value(s.rules, p); math.Abs(got-want) > allowed {
			return fmt.Errorf("the solver does not follow the rules of %s: it gives %s %.5f, and they give %.5f", s.rules, s.rules.Format(p), got, want)
		}
	}
	return nil
}

// Value returns the thrower's chance in a position that is over, or whose row has been solved.
func (a *Arena) Value(rules senet.Rules, p senet.Position) float64 {
	if p.Over() {
		return rules.Score(p)
	}
	table := index.Of(rules, p)
	row, lane := table.Locate(p)
	return index.Chance(a.Rows(table, row, row+1)[lane])
}

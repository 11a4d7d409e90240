package like

import (
	"context"
	"slices"

	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// An Example is a position in which a game and a rule set differ, with a few of the positions that
// only one of them leads to. If there are none, they differ in the odds, or in which throw leads where.
type Example struct {
	Position    string   `json:"position"`
	OnlyProgram []string `json:"only_program"`
	OnlyRules   []string `json:"only_rules"`
}

// How many examples are given, and positions in each of their lists.
const mostExamples, mostListed = 3, 3

// examples picks from all through the game, from the emptiest board on. It prefers those with positions to show.
func examples(rules senet.Rules, wrong []*sample) (chosen []Example) {
	slices.SortStableFunc(wrong, func(a, b *sample) int { return a.position.Occupied().Count() - b.position.Occupied().Count() })
	var all []Example
	for _, s := range wrong {
		ours := make([]lookahead.Outcomes, 1)
		if rules.Check(s.position) == nil {
			_ = lookahead.Under(rules).Expand(context.Background(), []senet.Position{s.position}, ours)
		}
		all = append(all, Example{rules.Format(s.position), only(s.outcomes.Positions, ours[0].Positions), only(ours[0].Positions, s.outcomes.Positions)})
	}
	if plain := func(e Example) bool { return len(e.OnlyProgram)+len(e.OnlyRules) > 0 }; slices.ContainsFunc(all, plain) {
		all = slices.DeleteFunc(all, func(e Example) bool { return !plain(e) })
	}
	for i := 0; i < mostExamples && len(all) > 0; i++ {
		e := all[i*len(all)/mostExamples]
		if !slices.ContainsFunc(chosen, func(other Example) bool { return other.Position == e.Position }) {
			chosen = append(chosen, e)
		}
	}
	return chosen
}

// only writes the first of some positions that are not among others.
func only(positions, others []senet.Position) []string {
	list := []string{}
	for i, p := range positions {
		same := func(other senet.Position) bool { return other == p || p.Over() && other == p.Passed() }
		if len(list) < mostListed && !slices.ContainsFunc(others, same) && !slices.ContainsFunc(positions[:i], same) {
			list = append(list, lookahead.AnyBoard.Format(p))
		}
	}
	return list
}

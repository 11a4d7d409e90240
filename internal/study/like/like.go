// Package like finds the rule set that is nearest to a game, from what its throws lead to.
package like

import (
	"context"
	"math/rand/v2"

	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Nearest is a rule set, and how it compares with a game.
type Nearest struct {
	Rules senet.Rules
	// Agreement is the share of throws, by their odds, that lead to just the same positions. It is 1 only if all do.
	Agreement float64
	Positions int  // that were compared
	SameStart bool // but for the colours
	Examples  []Example
}

// Find looks only at positions that the game itself has led to.
func Find(ctx context.Context, g lookahead.Game) (Nearest, error) { return find(ctx, g, false) }

// Identify is Find, but if a rule set fits all those, it makes up positions that bring out the rarer options.
func Identify(ctx context.Context, g lookahead.Game) (Nearest, error) { return find(ctx, g, true) }

func find(ctx context.Context, g lookahead.Game, thorough bool) (Nearest, error) {
	random := rand.New(rand.NewPCG(1, 1))
	samples, err := played(ctx, g, random)
	if err != nil {
		return Nearest{}, err
	}
	s := newSearch(samples, firstGuess(g.Start(), samples))
	if s.climb(ctx); thorough && s.perfect() {
		more, err := madeUp(ctx, g, s.rules, samples, random)
		if err != nil {
			return Nearest{}, err
		}
		samples = append(samples, more...)
		s = newSearch(samples, s.rules)
		s.climb(ctx)
	}

	start := g.Start()
	start.Turn = senet.Cones
	n := Nearest{Rules: s.rules, Agreement: 1, Positions: len(samples), SameStart: start == s.rules.Start()}
	var wrong []*sample
	for _, sample := range samples {
		if throws, _ := s.misses(s.rules, sample); throws > 0 {
			n.Agreement, wrong = n.Agreement-throws/float64(len(samples)), append(wrong, sample)
		}
	}
	n.Agreement, n.Examples = max(n.Agreement, 0), examples(s.rules, wrong)
	return n, ctx.Err()
}

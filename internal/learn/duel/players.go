package duel

import (
	"math/rand/v2"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// A Player makes a Mover for each thread.
type Player func() Mover

// A Mover returns the index of the position that a side moves to.
type Mover func(side senet.Side, choices []senet.Position, random *rand.Rand) int

func random() Mover {
	return func(_ senet.Side, choices []senet.Position, random *rand.Rand) int { return random.IntN(len(choices)) }
}

// positional is that level, judging by some rules. They need not allow the positions.
func positional(rules senet.Rules) Player {
	judge := race.NewJudge(rules)
	return func() Mover {
		var step lookahead.Step
		return func(side senet.Side, choices []senet.Position, _ *rand.Rand) int {
			return best(choices, func(i int) float64 {
				p := choices[i]
				if p.Over() {
					return rules.Score(p.For(side))
				}
				step.Expand(rules, p)
				judge.Evaluate(step.Children(), step.Wins[:])
				step.Choose()
				return lookahead.For(side, p, step.Mean())
			})
		}
	}
}

// pressing is a network alone, under some rules.
func pressing(network *nn.Network, rules senet.Rules, press *race.Press) Player {
	return func() Mover {
		evaluator := network.NewEvaluatorFor(rules)
		var wins []float64
		return func(side senet.Side, choices []senet.Position, _ *rand.Rand) int {
			wins = evaluator.ValuesReusing(choices, wins)
			return best(choices, func(i int) float64 { return press.Score(side, choices[i], lookahead.For(side, choices[i], wins[i])) })
		}
	}
}

// best returns the first choice with the highest score.
func best(choices []senet.Position, score func(i int) float64) (index int) {
	most := -1.0
	for i := range choices {
		if s := score(i); s > most {
			index, most = i, s
		}
	}
	return index
}

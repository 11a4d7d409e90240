package opening

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/senet"
)

const (
	// Good play makes a move e times less often for each tolerance that it loses.
	tolerance = 0.002
	// horizon ends a walk that stays likely, as one round a cycle could.
	horizon = 40
)

// reach is the share of games that come to each position.
type reach map[senet.Position]float64

// likeliest returns the Extra positions, beyond those chosen, that good play reaches most
// often. It follows the games a throw at a time, and drops those too rare to count.
func (b builder) likeliest(ctx context.Context, chosen set) ([]senet.Position, error) {
	if b.Extra == 0 {
		return nil, nil
	}
	rare := 0.25 / float64(b.Extra)
	total := reach{}
	for layer, throw := (reach{b.Rules.Start(): 1}), 1; len(layer) > 0 && throw <= horizon; throw++ {
		here := set{}
		for p, share := range layer {
			here[p] = true
			if !chosen[p] {
				total[p] += share
			}
		}
		if err := b.evaluate(ctx, b.after(here), fmt.Sprint("throw ", throw)); err != nil {
			return nil, err
		}
		next := reach{}
		// Sums in a fixed order give the same book every time.
		for _, p := range slices.SortedFunc(maps.Keys(here), byBoard) {
			b.spread(p, layer[p], next)
		}
		maps.DeleteFunc(next, func(p senet.Position, share float64) bool { return share < rare || p.Over() })
		layer = next
	}
	positions := slices.SortedFunc(maps.Keys(total), func(p, q senet.Position) int {
		return cmp.Or(cmp.Compare(total[q], total[p]), byBoard(p, q))
	})
	return positions[:min(len(positions), b.Extra)], nil
}

// spread divides a position's share among the positions after its moves.
func (b builder) spread(p senet.Position, share float64, next reach) {
	for _, chance := range b.Rules.Chances() {
		moves := b.Rules.Moves(p, chance.Throw)
		afters, weights, sum := make([]senet.Position, len(moves)), make([]float64, len(moves)), 0.0
		for i, m := range moves {
			after, again := b.Rules.Play(p, chance.Throw, m)
			afters[i] = book.Canonical(after)
			win := b.values[afters[i]].Win
			if after.Over() {
				win = b.Rules.Score(after)
			}
			if !again {
				win = 1 - win
			}
			weights[i] = math.Exp(win / tolerance) // at most e^500, which a float64 holds
			sum += weights[i]
		}
		for i, after := range afters {
			next[after] += share * chance.Odds() * (weights[i] / sum)
		}
	}
}

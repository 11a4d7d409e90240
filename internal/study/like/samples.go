package like

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// A sample is a position, and what the game says can follow it.
type sample struct {
	position senet.Position
	outcomes lookahead.Outcomes
	// The odds of each throw's whole set of choices, and of each board if a side chose by lot.
	throws, boards tally
}

// A tally is the odds of some things, in the order of their keys.
type tally []entry

type entry struct {
	key  uint64
	odds float64
}

func newTally(entries []entry) (t tally) {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	for _, e := range entries {
		if last := len(t) - 1; last >= 0 && t[last].key == e.key {
			t[last].odds += e.odds
		} else {
			t = append(t, e)
		}
	}
	return t
}

// take removes as much of an entry's odds as the tally has, and returns what it lacked.
func (t tally) take(e entry) (lacked float64) {
	i, found := slices.BinarySearchFunc(t, e.key, func(e entry, key uint64) int { return cmp.Compare(e.key, key) })
	if lacked = e.odds; found {
		lacked, t[i].odds = max(e.odds-t[i].odds, 0), max(t[i].odds-e.odds, 0)
	}
	if lacked < rounding {
		return 0
	}
	return lacked
}

// rounding is more than a program loses by writing its odds with four decimals, and less than any two rule sets' differ by.
const rounding = 1e-4

// entries appends those of each throw, and of each board that it leads to.
func entries(o *lookahead.Outcomes, throws, boards []entry) (_, _ []entry) {
	for _, t := range o.Throws {
		var key uint64
		choices := o.Choices(t)
		for i, p := range choices {
			if slices.Contains(choices[max(i-senet.MaxMoves, 0):i], p) { // two moves of a rule set can come to the same
				continue
			}
			cones := p.For(senet.Cones)
			board := uint64(cones.Mine)<<32 | uint64(cones.Theirs)
			boards = append(boards, entry{board, t.Odds / float64(len(choices))})
			if !p.Over() {
				board |= uint64(p.Turn)
			}
			key += scramble(board)
		}
		throws = append(throws, entry{key, t.Odds})
	}
	return throws, boards
}

// scramble spreads the bits of a number, so that different sets have different sums.
func scramble(x uint64) uint64 {
	const golden = 0x9E3779B97F4A7C15
	x = (x ^ x>>31) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}

func ask(ctx context.Context, g lookahead.Game, positions []senet.Position) (samples []*sample, err error) {
	outcomes := make([]lookahead.Outcomes, len(positions))
	if err := cmp.Or(ctx.Err(), g.Expand(ctx, positions, outcomes)); err != nil {
		return nil, err
	}
	for i, p := range positions {
		throws, boards := entries(&outcomes[i], nil, nil)
		samples = append(samples, &sample{p, outcomes[i], newTally(throws), newTally(boards)})
	}
	return samples, nil
}

// played returns the positions of some careless games. Where each has very many outcomes, it makes do with fewer.
func played(ctx context.Context, g lookahead.Game, random *rand.Rand) (samples []*sample, err error) {
	const abreast, longest = 4, 500
	const fewest, most, mostOutcomes = 400, 4000, 200_000
	positions, throws := slices.Repeat([]senet.Position{g.Start()}, abreast), [abreast]int{}
	lead := race.NewPress(senet.Rules{}, 1)
	for outcomes := 0; len(samples) < fewest || len(samples) < most && outcomes < mostOutcomes; {
		latest, err := ask(ctx, g, positions)
		if err != nil {
			return nil, err
		}
		for i, s := range latest {
			choices := s.outcomes.Choices(s.outcomes.Draw(random.Float64()))
			next, other := choices[random.IntN(len(choices))], choices[random.IntN(len(choices))]
			if side := s.position.Turn; i%2 == 0 && lead.Score(side, other, 1) > lead.Score(side, next, 1) { // so that some games end
				next = other
			}
			if throws[i]++; next.Over() || throws[i] == longest {
				next, throws[i] = g.Start(), 0
			}
			positions[i], outcomes = next, outcomes+len(s.outcomes.Positions)
		}
		samples = append(samples, latest...)
	}
	return samples, nil
}

// madeUp returns crowded positions from all over the board, on the squares that were seen in play.
func madeUp(ctx context.Context, g lookahead.Game, rules senet.Rules, seen []*sample, random *rand.Rand) ([]*sample, error) {
	const tries = 20_000
	var squares senet.Bitboard
	for _, s := range seen {
		for _, p := range s.outcomes.Positions {
			squares |= s.position.Occupied() | p.Occupied()
		}
	}
	var positions []senet.Position
	for range tries {
		if p := family.Position(random, rules); p.Occupied()&^squares == 0 {
			positions = append(positions, p)
		}
	}
	return ask(ctx, g, positions)
}

package like

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// firstGuess has the pieces, the start and the odds, which can be read off and need no search.
func firstGuess(start senet.Position, samples []*sample) senet.Rules {
	pieces := 0
	for _, s := range samples {
		pieces = max(pieces, s.position.Mine.Count(), s.position.Theirs.Count())
	}
	words := []string{fmt.Sprint("pieces=", pieces), "odds=" + weights(oddsOf(samples))}
	if start.Theirs.Lowest() < start.Mine.Lowest() {
		words = append(words, "evens-first")
	}
	return must.Get(senet.ParseRules(strings.Join(words, ",")))
}

// oddsOf returns the middle odds with which one piece goes forward by each distance, or 0 where that is seldom possible.
func oddsOf(samples []*sample) (odds [senet.MaxThrow]float64) {
	var seen [senet.MaxThrow][]float64
	for _, s := range samples {
		var here [senet.MaxThrow]float64
		for _, t := range s.outcomes.Throws {
			if d := distance(s, t); d >= 1 && d <= senet.MaxThrow {
				here[d-1] += t.Odds
			}
		}
		for i, sum := range here {
			if sum > 0 {
				seen[i] = append(seen[i], sum)
			}
		}
	}
	for i, all := range seen {
		if slices.Sort(all); len(all) > len(samples)/20 {
			odds[i] = all[len(all)/2]
		}
	}
	return odds
}

// distance returns how far a throw takes a piece, by the first choice that moves just one forward, or else 0.
func distance(s *sample, t lookahead.Throw) int {
	for _, after := range s.outcomes.Choices(t) {
		mine := after.For(s.position.Turn).Mine
		if from, to := s.position.Mine&^mine, mine&^s.position.Mine; from.Count() == 1 && to.Count() == 1 && to > from {
			return int(to.Lowest() - from.Lowest())
		}
	}
	return 0
}

// weights returns what follows "odds=" for the smallest whole numbers that are in the same proportion, or else the nearest.
func weights(odds [senet.MaxThrow]float64) string {
	const heaviest, sure = 64, 4 // a rule set has every throw up to sure
	var best [senet.MaxThrow]int
	least, likeliest := math.Inf(1), max(slices.Max(odds[:]), rounding)
	for top := 1; top <= heaviest && least > rounding; top++ {
		var tried [senet.MaxThrow]int
		var miss float64
		for i, o := range odds {
			if tried[i] = int(math.Round(o / likeliest * float64(top))); i < sure {
				tried[i] = max(tried[i], 1)
			}
			miss = max(miss, math.Abs(float64(tried[i])/float64(top)*likeliest-o))
		}
		if miss < least {
			best, least = tried, miss
		}
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(best), "[]"), " ", "+")
}

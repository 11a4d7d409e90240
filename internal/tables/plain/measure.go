package plain

import (
	"math"
	"math/rand/v2"
)

const (
	// A game is played from each position given, and from one in so many of the rest.
	sampleShare = 64
	// mostThrows stops a game that may never leave the set.
	mostThrows = 20_000
)

// within plays games by the chosen moves, and reports whether the residuals in each add up to no more than
// a limit. The mean of such sums is what a value is out by, as in package drift. A small change does not
// show that: in a loop that play goes round 100 times, the error is 100 times the change.
func (e *equations) within(starts []int, limit float64) bool {
	sticks := rand.New(rand.NewPCG(0, uint64(len(e.chosen))))
	positions := len(e.chosen) / e.throws
	for first := 0; first < positions; first += sampleShare {
		starts = append(starts, first+sticks.IntN(min(sampleShare, positions-first)))
	}
	for _, at := range starts {
		sign, sum := 1.0, 0.0
		for range mostThrows {
			sum += float64(sign * e.residual(at))
			to := e.chosen[at*e.throws+e.throw(sticks.Float64())]
			if at = int(to / 2); at >= positions {
				break
			} else if to%2 == 1 {
				sign = -sign
			}
		}
		if math.Abs(sum) > limit {
			return false
		}
	}
	return true
}

// throw returns the number of the throw that a share of all the odds falls in.
func (e *equations) throw(share float64) (t int) {
	for ; t+1 < e.throws && e.odds[t+1] > 0 && share >= e.odds[t]; t++ {
		share -= e.odds[t]
	}
	return t
}

package plain

import (
	"math"
	"math/rand/v2"
)

const (
	// At least so many games are played, and one from each position given.
	leastGames = 32
	// mostThrows stops a game that may never leave the set.
	mostThrows = 20_000
)

// errorAlongPlay plays games by the chosen moves, and returns the greatest sum of the residuals in
// one. The mean of such sums is what a value is out by, as in package drift. A small change does not
// show that: in a loop that play goes round 100 times, the error is 100 times the change.
func (e *equations) errorAlongPlay(starts []int) (most float64) {
	sticks := rand.New(rand.NewPCG(0, uint64(len(e.chosen))))
	for game := range max(leastGames, len(starts)) {
		at, sign, sum := starts[game%len(starts)], 1.0, 0.0
		for range mostThrows {
			sum += float64(sign * e.residual(at))
			to := e.chosen[at*throws+e.throw(sticks.Float64())]
			if at = int(to / 2); at*throws >= len(e.chosen) {
				break
			} else if to%2 == 1 {
				sign = -sign
			}
		}
		most = max(most, math.Abs(sum))
	}
	return most
}

// throw returns the number of the throw that a share of all the odds falls in.
func (e *equations) throw(share float64) (t int) {
	for ; t < throws-1 && share >= e.odds[t]; t++ {
		share -= e.odds[t]
	}
	return t
}

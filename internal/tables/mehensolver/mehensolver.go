// Package mehensolver solves Mehen: the value of every position, and the mixed
// strategies by which each side holds it.
package mehensolver

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/senet/senet/mehen"
)

// Strategy is best play in one position.
type Strategy struct {
	Win         float64   // the hider's chance
	Hide, Guess []float64 // the odds of choosing 1, 2, … up to the reserve; nil once the game is over
}

// Of returns best play in a legal position. The first call solves the whole game.
func Of(p mehen.Position) Strategy {
	if p.Over() {
		return Strategy{Win: p.Score()}
	}
	return solved().strategy(p)
}

// Win returns Of(p).Win without allocating.
func Win(p mehen.Position) float64 { return solved().win(p) }

// Positions yields every unfinished position with the lion to hide, each after all
// those that it can lead to, colours aside.
func Positions() iter.Seq[mehen.Position] {
	return func(yield func(mehen.Position) bool) {
		// Every turn takes one runner to an earlier place in this list.
		var runners []mehen.Runner
		for reserve := uint8(1); reserve <= mehen.MaxReserve; reserve++ {
			for space := uint8(mehen.Head - 1); space >= 1; space-- {
				runners = append(runners, mehen.Runner{Space: space, Reserve: reserve})
			}
		}
		for i, later := range runners {
			for _, earlier := range runners[:i+1] {
				if !yield(mehen.Position{Hider: later, Guesser: earlier}) ||
					later != earlier && !yield(mehen.Position{Hider: earlier, Guesser: later}) {
					return
				}
			}
		}
	}
}

// table holds the hider's chance by the hider's space and reserve, then the guesser's.
type table [mehen.Head][mehen.MaxReserve + 1][mehen.Head][mehen.MaxReserve + 1]float64

var solved = sync.OnceValue(solve)

func solve() *table {
	t := new(table)
	for p := range Positions() {
		*t.cell(p) = t.strategy(p).Win
	}
	return t
}

func (t *table) cell(p mehen.Position) *float64 {
	return &t[p.Hider.Space][p.Hider.Reserve][p.Guesser.Space][p.Guesser.Reserve]
}

func (t *table) win(p mehen.Position) float64 {
	if p.Over() {
		return p.Score()
	}
	return *t.cell(p)
}

// strategy solves the matrix game of one turn in closed form.
//
// Every right guess leads to the same position, so hiding h is worth that position
// plus a stake s(h) ≥ 0 that is won unless h is guessed. Over the k highest stakes,
// hiding in proportion to 1/s(h) makes every guess equally good, and gains
// g = (k-1)/Σ 1/s(h); guessing h with odds 1 - g/s(h) holds every number to g. A
// number belongs among the k as long as its stake is above the gain without it.
func (t *table) strategy(p mehen.Position) Strategy {
	n := p.Choices()
	caught := 1 - t.win(p.Apply(1, 1))
	stakes, order := make([]float64, n), make([]int, n)
	for i := range n {
		stakes[i], order[i] = 1-t.win(p.Apply(i+1, (i+1)%n+1))-caught, i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(stakes[j], stakes[i]) })

	var gain, inverses float64
	k := 0
	for ; k < n && stakes[order[k]] > gain; k++ {
		inverses += 1 / stakes[order[k]]
		gain = float64(k) / inverses
	}
	s := Strategy{Win: caught + gain, Hide: make([]float64, n), Guess: make([]float64, n)}
	if k == 0 { // nothing is at stake, so any number will do
		s.Hide[0], s.Guess[0] = 1, 1
	}
	for _, i := range order[:k] {
		s.Hide[i], s.Guess[i] = 1/stakes[i]/inverses, max(0, 1-gain/stakes[i])
	}
	return s
}

package match

import "github.com/senet/senet/internal/base/spread"

// paired keeps a figure for each game of a duel. The two games of a pair may share their
// sticks, so a margin is taken over the pairs.
type paired struct {
	games       int
	total, last float64
	pairs       spread.Sample
}

func (p *paired) add(x float64) {
	if p.games++; p.games%2 == 0 {
		p.pairs.Add((p.last + x) / 2)
	}
	p.total, p.last = p.total+x, x
}

// share returns the mean of some scores and its margin.
func (p paired) share() (mean, margin float64) {
	return p.total / float64(p.games), p.pairs.ShareMargin()
}

// count returns the mean of some counts and its margin, or 0 for that if there are not two pairs.
func (p paired) count() (mean, margin float64) {
	if p.pairs.Count >= 2 {
		margin = p.pairs.HalfWidth()
	}
	return p.total / float64(p.games), margin
}

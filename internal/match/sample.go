package match

import "math"

// sample keeps the mean and spread of some numbers, by Welford's method.
type sample struct {
	count, mean float64
	squares     float64 // the sum of the squared distances from the mean
}

func (s *sample) add(x float64) {
	s.count++
	before := x - s.mean
	s.mean += before / s.count
	s.squares += before * (x - s.mean)
}

// margin is halfWidth for numbers that are chances, or gaps between them: at most 1.
func (s sample) margin() float64 { return min(s.halfWidth(), 1) }

// halfWidth returns half of the 95% interval of the mean, which is endless for one number.
func (s sample) halfWidth() float64 {
	freedom := s.count - 1
	if freedom < 1 {
		return math.Inf(1)
	}
	t := 1.96 + 2.37/freedom + 2.82/(freedom*freedom) // Student's t, by its series about the normal's
	return t * math.Sqrt(s.squares/freedom/s.count)
}

// paired keeps a figure for each game of a duel. The two games of a pair share their
// sticks, so a margin is taken over the pairs.
type paired struct {
	games       int
	total, last float64
	pairs       sample
}

func (p *paired) add(x float64) {
	if p.games++; p.games%2 == 0 {
		p.pairs.add((p.last + x) / 2)
	}
	p.total, p.last = p.total+x, x
}

// share returns the mean of some scores and its margin. One pair won and one lost are
// added to the margin's, so that a short run of like results does not pass for certainty.
func (p paired) share() (mean, margin float64) {
	p.pairs.add(0)
	p.pairs.add(1)
	return p.total / float64(p.games), p.pairs.margin()
}

// count returns the mean of some counts and its margin, or 0 for that if there are not two pairs.
func (p paired) count() (mean, margin float64) {
	if p.pairs.count >= 2 {
		margin = p.pairs.halfWidth()
	}
	return p.total / float64(p.games), margin
}

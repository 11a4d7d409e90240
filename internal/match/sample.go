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

// margin returns the half-width of the 95% interval of the mean, and at most 1.
func (s sample) margin() float64 {
	freedom := s.count - 1
	if freedom < 1 {
		return 1
	}
	t := 1.96 + 2.37/freedom + 2.82/(freedom*freedom) // Student's t, by its series about the normal's
	return min(t*math.Sqrt(s.squares/freedom/s.count), 1)
}

// Package spread keeps the mean of a stream of numbers, and its margin, in constant memory.
package spread

import "math"

// Sample is the numbers added so far. It uses Welford's method.
type Sample struct {
	Count   int
	Mean    float64
	squares float64 // the sum of the squared distances from the mean
}

// Add takes in one number.
func (s *Sample) Add(x float64) {
	s.Count++
	before := x - s.Mean
	s.Mean += before / float64(s.Count)
	s.squares += before * (x - s.Mean)
}

// AddIf takes in 1 or 0, so that the mean is a share.
func (s *Sample) AddIf(counts bool) {
	if counts {
		s.Add(1)
	} else {
		s.Add(0)
	}
}

// Merge takes in all the numbers of another sample, which is not empty.
func (s *Sample) Merge(other Sample) {
	gap, share := other.Mean-s.Mean, float64(other.Count)/float64(s.Count+other.Count)
	s.squares += other.squares + gap*gap*float64(s.Count)*share
	s.Mean += gap * share
	s.Count += other.Count
}

// Margin is HalfWidth for numbers that are chances, or gaps between them: at most 1.
func (s Sample) Margin() float64 { return min(s.HalfWidth(), 1) }

// ShareMargin is Margin for results, such as wins. It adds a 0 and a 1, so that a short run of like
// results does not pass for certainty.
func (s Sample) ShareMargin() float64 {
	s.Add(0)
	s.Add(1)
	return s.Margin()
}

// Deviation returns the standard deviation of two or more numbers.
func (s Sample) Deviation() float64 { return math.Sqrt(s.squares / float64(s.Count-1)) }

// HalfWidth returns half of the 95% interval of the mean, which is endless for one number.
func (s Sample) HalfWidth() float64 {
	freedom := float64(s.Count - 1)
	if freedom < 1 {
		return math.Inf(1)
	}
	t := 1.96 + (2.37+(2.82+(2.56+1.59/freedom)/freedom)/freedom)/freedom // Student's t, by its series about the normal's
	return t * math.Sqrt(s.squares/freedom/float64(s.Count))
}

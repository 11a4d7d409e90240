package spread

import (
	"math"
	"testing"
)

func TestMergedSamplesHaveTheMarginOfTheWhole(t *testing.T) {
	numbers := []float64{110, 150, 100, 140}
	for cut := range numbers {
		var first, second Sample
		for _, x := range numbers[:cut] {
			first.Add(x)
		}
		for _, x := range numbers[cut:] {
			second.Add(x)
		}
		first.Merge(second)
		// Student's t for four numbers is 3.182.
		if first.Count != 4 || math.Abs(first.Mean-125) > 1e-9 || math.Abs(first.HalfWidth()/(3.182*math.Sqrt(1700.0/3/4))-1) > 0.005 {
			t.Errorf("cut at %d: %+v ± %v", cut, first, first.HalfWidth())
		}
	}
}

package rowkernel

import "testing"

// benchmark solves a row of five a side, for three rounds unless it has a closed form.
func benchmark(b *testing.B, shape Shape) {
	s := newSample(shape, 5, 5, 1)
	s.Tolerance, s.Rounds, s.FlickerCost = -1, 3, 1
	for b.Loop() {
		s.Solve(s.at)
	}
	b.ReportMetric(float64(s.lanes), "cells/op")
}

func BenchmarkRowOfOneTier(b *testing.B)  { benchmark(b, Shape{Odds: sticks, Tiers: 1}) }
func BenchmarkRowWithADie(b *testing.B)   { benchmark(b, Shape{Odds: die, Tiers: 1}) }
func BenchmarkRowOfTwoTiers(b *testing.B) { benchmark(b, Shape{Odds: sticks, Tiers: 2}) }
func BenchmarkRowInClosedForm(b *testing.B) {
	benchmark(b, Shape{Odds: sticks, Tiers: 2, ClosedForm: true})
}

func BenchmarkGuess(b *testing.B) {
	s := newSample(Shape{Odds: sticks, Tiers: 1}, 5, 5, 1)
	for b.Loop() {
		Extrapolate(s.cells[:s.stride], s.cells[s.stride:], s.cells[2*s.stride:], s.cells[3*s.stride:])
	}
	b.ReportMetric(float64(s.lanes), "cells/op")
}

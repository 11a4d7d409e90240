package chancetext

import "testing"

func TestFigures(t *testing.T) {
	for _, c := range [][2]string{
		{Percent(0.50244, true), "50.24%"},
		{Percent(1, false), "~100.00%"},
		{Estimate(0.5, 0.0031, false), "~50.00% ±0.31"},
		{Estimate(0.5, 0, true), "50.00%"},
		{Points(0.0047, true), "0.47"},
		{Swing(0.0155, false), "~+1.55"},
		{Swing(-0.0296, true), "-2.96"},
		{Swing(-1e-7, true), "0.00"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

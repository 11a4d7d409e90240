package totals

import (
	"fmt"
	"math"
	"strings"
)

// A panel's plot, without its labels, and the room that one takes in a stack of them.
const (
	plotWidth   = 800
	plotHeight  = 180
	plotInset   = 30 // of the first and last periods from the sides
	panelHeight = 270
)

// panel is one player's loss over time, in the plot's coordinates.
type panel struct {
	Player
	Top           int // within a stack
	Width, Height int
	Line          string // as the points of a polyline
	Ticks         []tick
	Dots          []dot
}

type tick struct {
	Y     float64
	Label string
}

// dot is a period. High and Low are the ends of its margin.
type dot struct {
	X, Y, High, Low float64
	Text            string
}

func newPanel(place int, p Player) panel {
	most := 0.001
	for _, period := range p.Periods {
		most = max(most, period.Loss)
	}
	step := roundStep(1.25 * most / 4)
	steps := math.Ceil(1.25 * most / step)
	tenth := func(v float64) float64 { return math.Round(10*v) / 10 }
	y := func(loss float64) float64 { return tenth(plotHeight * (1 - min(max(loss/(steps*step), 0), 1))) }

	chart := panel{Player: p, Top: place * panelHeight, Width: plotWidth, Height: plotHeight}
	for i := range int(steps) + 1 {
		chart.Ticks = append(chart.Ticks, tick{y(float64(i) * step), fmt.Sprintf("%.3g", 100*float64(i)*step)})
	}
	first, span := p.Periods[0].middle, max(p.Periods[len(p.Periods)-1].middle-p.Periods[0].middle, 1)
	var points []string
	for _, period := range p.Periods {
		d := dot{X: tenth(plotInset + (plotWidth-2*plotInset)*(period.middle-first)/span), Y: y(period.Loss), Text: period.Label() + ": " + p.PeriodText(period)}
		if d.High, d.Low = d.Y, d.Y; period.Margin < 1 {
			d.High, d.Low = y(period.Loss+period.Margin), y(period.Loss-period.Margin)
		}
		chart.Dots, points = append(chart.Dots, d), append(points, fmt.Sprint(d.X, ",", d.Y))
	}
	chart.Line = strings.Join(points, " ")
	return chart
}

// Ends returns the labels of the first and the last period.
func (p panel) Ends() [2]string {
	return [2]string{p.Periods[0].Label(), p.Periods[len(p.Periods)-1].Label()}
}

// roundStep returns the least number that is at least x, and 1, 2 or 5 times a power of ten.
func roundStep(x float64) float64 {
	scale := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range [...]float64{1, 2, 5} {
		if step*scale >= x {
			return step * scale
		}
	}
	return 10 * scale
}

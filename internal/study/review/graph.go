package review

import (
	"fmt"
	"math"
	"strings"
)

// The plot's size in the page's SVG, without its labels.
const (
	graphWidth  = 900
	graphHeight = 240
)

// graph is the first side's chance after every move, in the plot's coordinates.
type graph struct {
	Width, Height, Middle float64
	Line                  string // as the points of a polyline
	Chances, Moves        []tick
	Dots                  []dot
}

type tick struct {
	At    float64
	Label int
}

type dot struct {
	X, Y float64
	Mistake
}

func newGraph(r *Review) graph {
	tenth := func(v float64) float64 { return math.Round(10*v) / 10 }
	x := func(move int) float64 { return tenth(graphWidth * float64(move) / float64(max(len(r.Moves), 1))) }
	y := func(chance float64) float64 { return tenth(graphHeight * (1 - chance)) }

	g := graph{Width: graphWidth, Height: graphHeight, Middle: y(0.5)}
	points := []string{fmt.Sprint("0,", y(r.FirstWin))}
	for i, m := range r.Moves {
		points = append(points, fmt.Sprint(x(i+1), ",", y(m.FirstWin)))
	}
	g.Line = strings.Join(points, " ")
	for percent := 0; percent <= 100; percent += 25 {
		g.Chances = append(g.Chances, tick{y(float64(percent) / 100), percent})
	}
	for move := 0; move <= len(r.Moves); move += tickStep(len(r.Moves)) {
		g.Moves = append(g.Moves, tick{x(move), move})
	}
	for _, m := range r.Mistakes() {
		if m.Grade != Doubtful {
			g.Dots = append(g.Dots, dot{x(m.Number), y(m.FirstWin), m})
		}
	}
	return g
}

// tickStep returns the least round number that gives at most a dozen steps.
func tickStep(moves int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range [...]int{scale, 2 * scale, 5 * scale} {
			if moves <= 12*step {
				return step
			}
		}
	}
}

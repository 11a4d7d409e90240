package main

import "math"

// verdict adds up the choices in which a piece of advice has moves on both sides.
type verdict struct {
	choices int
	right   int     // those in which its best move is at least as good as its rivals' best
	cost    float64 // of its best move against theirs, where it is wrong
	// edges holds, for each game, how much more its moves were worth than its rivals', on
	// average within a choice and summed over choices.
	edges []sum
}

type sum struct {
	total float64
	count int
}

func (s *sum) add(value float64) { s.total, s.count = s.total+value, s.count+1 }
func (s sum) mean() float64      { return s.total / float64(s.count) }

// weigh adds a choice from the game that is last in edges. options come best first.
func (v *verdict) weigh(a advice, options []option) {
	var losses [2]sum
	var least [2]float64
	for _, o := range options {
		side := 0
		if !a.follows(o) {
			if side = 1; a.rivals != nil && !a.rivals(o) {
				continue
			}
		}
		if losses[side].add(o.loss); losses[side].count == 1 {
			least[side] = o.loss
		}
	}
	if losses[0].count == 0 || losses[1].count == 0 {
		return
	}
	v.choices++
	if least[0] <= least[1] {
		v.right++
	}
	v.cost += max(least[0]-least[1], 0)
	v.edges[len(v.edges)-1].add(losses[1].mean() - losses[0].mean())
}

// edge returns the mean edge of a choice, with its 95% margin. The choices of one game are
// alike, so the margin takes games as the samples.
func (v *verdict) edge() (mean, margin float64) {
	for _, game := range v.edges {
		mean += game.total / float64(v.choices)
	}
	squares := 0.0
	for _, game := range v.edges {
		residue := game.total - mean*float64(game.count)
		squares += residue * residue
	}
	return mean, 1.96 * math.Sqrt(squares) / float64(v.choices)
}

// stakes adds up what hangs on one number of the sticks.
type stakes struct {
	luck, swing sum // the throw's luck, and its size
	randomLoss  sum // over the throws that offer a choice
}

func (s *stakes) weigh(luck float64, options []option) {
	s.luck.add(luck)
	s.swing.add(math.Abs(luck))
	if len(options) > 1 {
		var losses sum
		for _, o := range options {
			losses.add(o.loss)
		}
		s.randomLoss.add(losses.mean())
	}
}

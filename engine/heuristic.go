package engine

import (
	"github.com/senet/senet/senet"
)

// What the hand-written levels count, in squares of progress.
const (
	pairWorth     = 2 // for each protected piece
	blockadeWorth = 4
	captureWorth  = 40 // for each piece that has not been captured, where any can be

	// clearLead is the lead that they take for three chances in four.
	clearLead = 60
	// sunk is the square that a piece which stays in the water is as good as on: it leaves for
	// 15, and spends a turn on that.
	sunk senet.Square = 12
)

// progress counts the squares that the thrower's pieces have come. One that is off has come all the way.
func progress(rules senet.Rules, p senet.Position) int {
	off := rules.Pieces() - p.Mine.Count()
	if rules.Scored() {
		off = int(p.MineOff)
	}
	total := off * int(rules.Exit())
	for square := range p.Mine.Squares() {
		total += int(square)
	}
	if p.Mine.Has(senet.Water) && rules.HasWater() {
		total -= int(senet.Water - sunk)
	}
	return total
}

// chanceOf puts a lead on the scale of 0 to 1.
func chanceOf(lead int) float64 {
	return 0.5 + float64(lead)/float64(2*(max(lead, -lead)+clearLead))
}

// race is Medium's score for the move from before to after. It takes the other side as
// it stood before, and so sees nothing in a swap or a capture.
func race(rules senet.Rules, before, after senet.Position) float64 {
	return chanceOf(progress(rules, after.For(before.Turn)) - progress(rules, before.Passed()))
}

// positional is the evaluator of level Positional.
type positional struct{ rules senet.Rules }

// Evaluate implements search.Evaluator.
func (e positional) Evaluate(positions []senet.Position, wins []float64) {
	for i, p := range positions {
		wins[i] = chanceOf(e.worth(p) - e.worth(p.Passed()))
	}
}

func (e positional) worth(p senet.Position) int {
	if e.rules.Captures() {
		return progress(e.rules, p) + captureWorth*(p.Mine.Count()+int(p.MineOff))
	}
	return progress(e.rules, p) + pairWorth*e.rules.Protected(p.Mine).Count() + blockadeWorth*e.rules.Blockades(p.Mine).Count()
}

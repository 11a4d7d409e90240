// Package race judges a board as people do, by who is ahead. The levels below hard go by that
// alone, and hard gives it a share beside the true chance.
package race

import "github.com/senet/senet/senet"

// What is counted, in squares of progress.
const (
	pairWorth     = 2 // for each protected piece
	blockadeWorth = 4
	captureWorth  = 40 // for each piece that has not been captured, where any can be

	// clearLead is the lead that is taken for three chances in four.
	clearLead = 60
	// sunk is the square that a piece which stays in the water is as good as on: it leaves for
	// 15, and spends a turn on that.
	sunk senet.Square = 12
)

// A Track is how far a piece on each square has come. One that is off has come to Track[senet.Off].
type Track [senet.Off + 1]uint8

// TrackOf returns that of a rule set.
func TrackOf(rules senet.Rules) (t Track) {
	for square := range t {
		t[square] = uint8(min(senet.Square(square), rules.Exit()))
	}
	if rules.HasWater() && rules.Squares().Has(senet.Water) {
		t[senet.Water] = uint8(sunk)
	}
	return t
}

// come counts the squares that some pieces have come.
func (t *Track) come(pieces senet.Bitboard) (total int) {
	for square := range pieces.Squares() {
		total += int(t[square])
	}
	return total
}

// lead returns by how many squares the thrower is ahead. Unless the game is scored, every piece that is missing is off.
func (t *Track) lead(p senet.Position, scored bool) int {
	off := p.Theirs.Count() - p.Mine.Count()
	if scored {
		off = int(p.MineOff) - int(p.TheirsOff)
	}
	return t.come(p.Mine) - t.come(p.Theirs) + off*int(t[senet.Off])
}

// chanceOf puts a lead on the scale of 0 to 1.
func chanceOf(lead int) float64 {
	return 0.5 + float64(lead)/float64(2*(max(lead, -lead)+clearLead))
}

// A Judge has the hand-written opinions of one rule set. It checks no position.
type Judge struct {
	rules senet.Rules
	track Track
}

// NewJudge returns the Judge for a rule set.
func NewJudge(rules senet.Rules) *Judge { return &Judge{rules, TrackOf(rules)} }

// Medium is that level's score for the move from before to after. It takes the other side as
// it stood before, and so sees nothing in a swap or a capture.
func (j *Judge) Medium(before, after senet.Position) float64 {
	after = after.For(before.Turn)
	after.Theirs, after.TheirsOff = before.Theirs, before.TheirsOff
	return chanceOf(j.track.lead(after, j.rules.Scored()))
}

// Evaluate implements search.Evaluator, for level positional. A game that is over has its result.
func (j *Judge) Evaluate(positions []senet.Position, wins []float64) {
	for i, p := range positions {
		if p.Over() {
			wins[i] = j.rules.Score(p)
		} else {
			wins[i] = chanceOf(j.track.lead(p, j.rules.Scored()) + j.standing(p) - j.standing(p.Passed()))
		}
	}
}

// standing is what the thrower has beside its progress.
func (j *Judge) standing(p senet.Position) int {
	if j.rules.Captures() {
		return captureWorth * (p.Mine.Count() + int(p.MineOff))
	}
	return pairWorth*j.rules.Protected(p.Mine).Count() + blockadeWorth*j.rules.Blockades(p.Mine).Count()
}

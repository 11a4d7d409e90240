package race

import "github.com/senet/senet/senet"

// Against best play a lead can be worth so little that it pays to go back and swap from behind, again and
// again. Against a person the lead wins. So an opponent for people goes by the true chance and, for
// some share, by the race. That also takes it out of any loop, and makes a win now better than a win later.

// Slight only settles near ties. It is for rules under which best play is known to press a lead anyway.
const Slight = 0.005

// Firm returns the share for rules of which that is not known. It is more where pieces are often sent
// far back, since there is then more to gain by hanging back.
func Firm(rules senet.Rules) float64 {
	if rules.Restarts() || rules.MustLeave() {
		return 0.5
	}
	return 0.2
}

// A Press is how an opponent weighs the race. The zero value gives it no weight.
type Press struct {
	Share  float64
	Track  Track
	Scored bool // as senet.Rules.Scored
}

// NewPress returns the Press with some Share under a rule set.
func NewPress(rules senet.Rules, share float64) *Press {
	return &Press{share, TrackOf(rules), rules.Scored()}
}

// Score returns how good p is for a side whose chance there is win, from 0 to 1. Only a game
// that is won scores 1, if the Share is above 0.
func (w *Press) Score(side senet.Side, p senet.Position, win float64) float64 {
	if w.Share == 0 || p.Over() {
		return win
	}
	// The conversions forbid a fused multiply-add, whose last bit would differ between processors.
	return float64((1-w.Share)*win) + float64(w.Share*chanceOf(w.Track.lead(p.For(side), w.Scored)))
}

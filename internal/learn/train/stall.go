package train

import "github.com/senet/senet/senet"

// Under some rules a side can pen the other behind a blockade for ever, while its spare pieces go
// round by the water. Estimates in such a loop learn only from each other, and so may stay too
// hopeful for the side ever to leave it. So once it has kept a pen for patience throws, every
// position in which it keeps one is worth less to it, by the toll. That is too little to change a
// move, so play stalls just where the network would, and the toll is paid until that learns to go on.
const (
	patience = 80
	toll     = 0.001
	// A throw with no pen takes back so many with one, since a pen is often opened and shut again.
	relief = 4
)

// pens reports whether the thrower has a blockade with an enemy piece behind it.
func pens(rules senet.Rules, p senet.Position) bool {
	walls := rules.Blockades(p.Mine)
	return walls != 0 && p.Theirs != 0 && p.Theirs.Lowest() < walls.Highest()
}

// A stallWatch follows one game. It holds how many throws each side has kept a pen for.
type stallWatch [2]int

// see takes the position of each throw in turn.
func (w *stallWatch) see(rules senet.Rules, p senet.Position) {
	for _, view := range [...]senet.Position{p, p.Passed()} {
		if kept := &w[view.Turn]; pens(rules, view) {
			*kept = min(*kept+1, 2*patience)
		} else {
			*kept = max(*kept-relief, 0)
		}
	}
}

// tolled returns the thrower's estimated chance in p, after the tolls of both sides.
func (w stallWatch) tolled(rules senet.Rules, p senet.Position, win float64) float64 {
	if w[p.Turn] > patience && pens(rules, p) {
		win = max(win-toll, 0)
	}
	if other := p.Passed(); w[other.Turn] > patience && pens(rules, other) {
		win = min(win+toll, 1)
	}
	return win
}

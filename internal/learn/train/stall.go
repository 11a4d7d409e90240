package train

import "github.com/senet/senet/senet"

// Under some rules a side can hold the other behind a blockade while a spare piece goes round
// and round by the water. Estimates in such a loop learn only from each other, and so may stay
// too hopeful for the side ever to leave it. So once play has gone nowhere for patience throws,
// a fall costs the mover a share of its estimated chance, the toll.
const (
	patience = 80
	toll     = 0.02
)

// A stallWatch follows one game.
type stallWatch struct {
	pieces, furthest int // the fewest pieces so far, and the highest sum of their squares
	idle             int // the throws since then
}

// stalled takes the position of each throw in turn.
func (w *stallWatch) stalled(p senet.Position) bool {
	pieces, sum := p.Occupied().Count(), 0
	for square := range p.Occupied().Squares() {
		sum += int(square)
	}
	if w.idle++; pieces != w.pieces || sum > w.furthest {
		*w = stallWatch{pieces: pieces, furthest: sum}
	}
	return w.idle > patience
}

package senet

// Effect is what a move does to each piece, for a program that shows or describes it.
type Effect struct {
	Rest  Square // where the piece that moves comes to rest: Off if it leaves, and 0 for Pass
	Fate  Fate   // of the piece that it lands on
	Sent  Square // where that one comes to rest, or 0
	Falls []Fall // under must-leave, in the order in which they happen
}

// Fate is what becomes of a piece that is landed on.
type Fate uint8

// The fates.
const (
	NoHit     Fate = iota // the move lands on none
	Swapped               // it goes to the mover's square
	Bumped                // it falls in the water
	Restarted             // it goes back to the start
	Captured              // it leaves the game
)

// Fall is a piece of the thrower's that stayed too long past the water, and fell in.
type Fall struct {
	From, Rest Square
}

// Effect returns that of a legal move.
func (r Rules) Effect(p Position, m Move) (e Effect) {
	mine, theirs := p.Mine, p.Theirs
	if m != Pass {
		mine, theirs = r.moved(mine, theirs, m)
		if e.Rest = Off; m.To != Off {
			e.Rest = (mine &^ p.Mine).Lowest()
		}
	}
	if m.Hit {
		e.Fate, e.Sent = r.displaced(p.Occupied()&^m.From.Bit(), m)
	}
	occupied := mine | theirs
	for from := range r.overdue(p.Mine, m).Squares() {
		if rest := r.sunk(occupied, from); rest != from {
			e.Falls, occupied = append(e.Falls, Fall{from, rest}), occupied^from.Bit()^rest.Bit()
		}
	}
	return e
}

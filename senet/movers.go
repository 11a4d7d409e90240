package senet

import "math/bits"

// Way is a kind of move. A throw must be used in the first Way that has a move for it.
type Way uint8

// The ways, in that order.
const (
	FromWater Way = iota // under water=stay, by the piece that holds up its side
	FromHouse            // in Bell's game, by a piece on 26 to 30
	Forward
	Backward
	IntoWater // under stuck-drowns; the same for every throw
	NoWay     // the throw is lost
)

const (
	lastThree Bitboard = 1<<28 | 1<<29 | 1<<30
	houses             = 1<<Happiness | 1<<Water | lastThree
	// corners holds the lower square of each turn in the path.
	corners Bitboard = 1<<10 | 1<<20
	// waterExit is the throw that bears off a piece that stays in the water.
	waterExit Throw = 4
)

// ways returns a bit for each Way that the rules have.
func (r Rules) ways() uint8 { return uint8(r.flags)&(1<<NoWay-1) | 1<<Forward }

// Way returns how throw t must be used, and the pieces that can use it so.
func (r Rules) Way(p Position, t Throw) (way Way, movers Bitboard) {
	for ways := r.ways(); ways != 0; ways &= ways - 1 {
		way = Way(bits.TrailingZeros8(ways))
		if movers = r.moversBy(way, p, t); movers != 0 {
			return way, movers
		}
	}
	return NoWay, 0
}

// Lost reports whether no piece can use throw t. It tells the Pass of a lost throw from
// that of a side which chooses to wait in the water.
func (r Rules) Lost(p Position, t Throw) bool {
	way, _ := r.Way(p, t)
	return way == NoWay
}

// Movers returns the pieces that may use throw t, and the step that they take: t, or
// less than 0 when the throw must be played backward. The step is 0 for the moves
// that the throw does not measure, FromWater and IntoWater.
func (r Rules) Movers(p Position, t Throw) (movers Bitboard, step int) {
	switch way, movers := r.Way(p, t); {
	case way == FromWater || way == IntoWater:
		return movers, 0
	case way == Backward || way == NoWay && r.has(backward):
		return movers, -int(r.backStep(t))
	default:
		return movers, int(t)
	}
}

func (r *Rules) moversBy(way Way, p Position, t Throw) Bitboard {
	switch {
	case way == Forward && !r.has(bell):
		return r.advancers(p, t)
	case way == Backward:
		return r.retreaters(p, r.backStep(t))
	case way == FromWater:
		return p.Mine & Water.Bit()
	case way == IntoWater && !r.refused(p).Has(Water):
		return p.Mine & lastThree
	case way == IntoWater:
		return 0
	case way == FromHouse:
		return bellMovers(p, t) & houses
	}
	return bellMovers(p, t) &^ houses
}

func (r *Rules) advancers(p Position, t Throw) Bitboard {
	exit := r.Exit()
	mayGo := Span(1, Happiness-Square(t)) | houses
	if r.has(pass26) {
		mayGo = Span(1, Last)
	}
	stayOn := Span(1, exit-1-Square(t))
	if !r.has(lastSteps) {
		stayOn &^= lastThree
	}
	leave := exit.Bit() >> t
	if r.has(exit30Any | exitAny | home11 | home21) {
		leave = r.leavers(p, leave)
	}
	return p.Mine & mayGo & (stayOn | leave) &^ (r.refused(p) >> t) &^ r.walled(p, t)
}

// leavers returns the squares that a throw bears off from, given the one that it does so from exactly.
func (r *Rules) leavers(p Position, exact Bitboard) Bitboard {
	switch {
	case p.Mine.Lowest() < r.Home():
		return 0
	case r.has(exitAny):
		return Span(exact.Lowest(), Last)
	case r.has(exit30Any):
		return exact | Last.Bit()
	}
	return exact
}

func (r Rules) backStep(t Throw) Throw {
	if r.has(backOne) {
		return 1
	}
	return t
}

// highestBack returns the highest square that a piece can go backward from.
func (r Rules) highestBack() Square { return Square(r.number(anyBackFrom, 25, int(Happiness))) }

func (r *Rules) retreaters(p Position, step Throw) Bitboard {
	refused := r.refused(p)
	if r.has(backNoSwap) {
		refused |= p.Theirs
	}
	return p.Mine & Span(Square(step)+1, r.highestBack()) &^ (refused << step) &^ (r.walled(p, step) << step)
}

// refused returns the squares that the thrower cannot land on.
func (r *Rules) refused(p Position) Bitboard {
	refused := p.Mine | r.Protected(p.Theirs) | p.Theirs&r.safe
	if r.has(water15Only) && p.Occupied().Has(Rebirth) {
		refused |= Water.Bit()
	}
	return refused
}

// walled returns the squares from which a step forward jumps a whole blockade, as does its reverse.
func (r *Rules) walled(p Position, step Throw) (walled Bitboard) {
	if step < 4 {
		return 0
	}
	walls := r.Walls(p)
	for gap := Throw(1); gap < step-2; gap++ {
		walled |= walls >> gap
	}
	return walled
}

// pairs returns the rear piece of every two that are neighbours.
func (r Rules) pairs(pieces Bitboard) Bitboard {
	pairs := pieces & (pieces >> 1)
	if r.has(bell) {
		return 0
	} else if r.has(noCorners) {
		return pairs &^ corners
	}
	return pairs
}

// Protected returns those of one side's pieces that a neighbour protects under these rules.
func (r Rules) Protected(pieces Bitboard) Bitboard {
	pairs := r.pairs(pieces)
	return (pairs | pairs<<1) &^ (r.exposed | 1<<Water)
}

// Blockades returns the rearmost square of every three of one side's pieces that stop the
// other side under these rules.
func (r Rules) Blockades(pieces Bitboard) Bitboard {
	if r.has(noBlockade) {
		return 0
	}
	pairs := r.pairs(pieces)
	return pairs & (pairs >> 1)
}

// Walls returns the rearmost square of every blockade, of either colour, that stops the thrower.
func (r Rules) Walls(p Position) Bitboard {
	if r.has(enemyBlockade) {
		return r.Blockades(p.Theirs)
	}
	return r.Blockades(p.Theirs) | r.Blockades(p.Mine)
}

func bellMovers(p Position, t Throw) Bitboard {
	refused := p.Mine | p.Theirs&houses
	stayOn := Span(1, min(Happiness, Last-Square(t)))
	leave := Off.Bit() >> t & Span(Water, Last)
	return p.Mine & (stayOn | leave) &^ (refused >> t)
}

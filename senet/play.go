package senet

// Play makes a legal move of throw t. again reports that the same side throws next, so
// that the value of after is the mover's own chance; otherwise the mover's chance is
// one minus it. After the winning move the loser is to throw.
func (r Rules) Play(p Position, t Throw, m Move) (after Position, again bool) {
	again = r.play(&p, t, m, &after)
	return after, again
}

// PlayEach sets after[i] to the position that moves[i] leads to. It is faster than calling Play for each.
func (r Rules) PlayEach(after []Position, p Position, t Throw, moves []Move) {
	for i := range moves {
		r.play(&p, t, moves[i], &after[i])
	}
}

// play reads and writes one field at a time, because copying a Position that has just been changed stalls the processor.
func (r *Rules) play(p *Position, t Throw, m Move, after *Position) (again bool) {
	mine, theirs, off := p.Mine, p.Theirs, p.MineOff
	if m.To < Water && !m.Hit && m != Pass { // most moves, which need no call
		mine ^= m.From.Bit() | m.To.Bit()
	} else if m != Pass {
		mine, theirs = r.moved(mine, theirs, m)
	}
	for late := r.overdue(p.Mine, m); late != 0; late &= late - 1 {
		mine ^= late&-late ^ r.sunk(mine|theirs, late.Lowest()).Bit()
	}
	if m.To == Off && r.Scored() {
		off++
	}
	if mine != 0 && r.keepsTurn(p.Mine, t, m) {
		after.Mine, after.Theirs, after.Turn, after.MineOff, after.TheirsOff = mine, theirs, p.Turn, off, p.TheirsOff
		return true
	}
	after.Mine, after.Theirs, after.Turn, after.MineOff, after.TheirsOff = theirs, mine, p.Turn.Other(), p.TheirsOff, off
	return false
}

// keepsTurn reports whether a side with some pieces throws again after a legal move of throw t, unless that ends the game.
func (r *Rules) keepsTurn(mine Bitboard, t Throw, m Move) bool {
	switch {
	case r.earning()>>t&1 == 0:
		return r.lucky.Has(m.To) && m.To > m.From
	case r.has(waterStay|waterEndsTurn) && (m.To == Water || m.From == Water && m.To != Off):
		return false
	case m == Pass:
		return r.has(lostAgain) && !mine.Has(Water) // where it is a choice
	case m.To > m.From:
		return true
	}
	drowns := m.From > r.highestBack() || m.Distance() != r.backStep(t) || !r.has(backward)
	return !drowns && !r.has(backEndsTurn)
}

// moved returns the mover's pieces and the other side's after a move, but before any that is overdue falls.
func (r *Rules) moved(mine, theirs Bitboard, m Move) (Bitboard, Bitboard) {
	mine &^= m.From.Bit()
	switch {
	case m.To == Off:
	case m.To == Water && !r.Squares().Has(Water):
		landing, _ := r.Landing(mine | theirs)
		mine |= landing.Bit()
	case m.Hit:
		mine, theirs = mine|m.To.Bit(), theirs&^m.To.Bit()
		if fate, square := r.displaced(mine|theirs, m); fate != Captured {
			theirs |= square.Bit()
		}
	default:
		mine |= m.To.Bit()
	}
	return mine, theirs
}

// displaced returns what becomes of the piece that a move lands on, and where it comes to rest, given
// the squares of all the others.
func (r *Rules) displaced(others Bitboard, m Move) (Fate, Square) {
	if r.Captures() {
		return Captured, 0
	}
	if r.has(bump) && lastThree.Has(m.To) {
		if square := r.sunk(others, m.To); square != m.To {
			return Bumped, square
		}
	}
	if r.has(hitStart) {
		return Restarted, FirstEmpty(others)
	}
	return Swapped, m.From
}

// overdue returns those of the thrower's pieces that must fall in the water after a move, for not having left.
func (r *Rules) overdue(mine Bitboard, m Move) Bitboard {
	if !r.has(mustLeave) {
		return 0
	}
	return mine & lastThree &^ m.From.Bit()
}

// sunk returns where a piece comes to rest that is put in the water from a square past it, or that
// square if the water cannot take it.
func (r *Rules) sunk(occupied Bitboard, from Square) Square {
	if !r.has(waterStay) {
		if landing, ok := r.Landing(occupied); ok {
			return landing
		}
	} else if !occupied.Has(Water) {
		return Water
	}
	return from
}

// FirstEmpty returns the square of a piece that goes back to the start, given those of all the other pieces.
func FirstEmpty(others Bitboard) Square { return (^others &^ nowhere).Lowest() }

// Landing returns the square that a piece goes back to from the water, given those of all the
// other pieces. ok is false if there is none.
func (r Rules) Landing(others Bitboard) (square Square, ok bool) {
	empty := Span(1, Rebirth) &^ others
	switch {
	case r.has(bell) || empty == 0:
		return 0, false
	case r.has(waterStart):
		return FirstEmpty(others), true
	case r.has(water15Only | waterStay):
		return Rebirth, empty.Has(Rebirth)
	}
	return empty.Highest(), true
}

// Score returns the result of a game that is over, for the side to throw: 1 for a
// win, 0 for a loss, and in Bell's game ½ for a draw.
func (r Rules) Score(p Position) float64 {
	lead := p.Theirs.Count() - p.Mine.Count()
	if r.Scored() {
		lead = p.Mine.Count() + int(p.MineOff) - p.Theirs.Count() - int(p.TheirsOff)
	}
	switch {
	case lead > 0:
		return 1
	case lead < 0:
		return 0
	}
	return 0.5
}

package senet

// Play makes a legal move of throw t. again reports that the same side throws next, so
// that the value of after is the mover's own chance; otherwise the mover's chance is
// one minus it. After the winning move the loser is to throw.
func (r Rules) Play(p Position, t Throw, m Move) (after Position, again bool) {
	again = r.keepsTurn(p, t, m)
	if m != Pass {
		p = r.moved(p, m)
	}
	if again && p.Mine != 0 {
		return p, true
	}
	return p.Passed(), false
}

// keepsTurn reports whether a side throws again after a legal move of throw t, unless that ends the game.
func (r Rules) keepsTurn(p Position, t Throw, m Move) bool {
	switch {
	case !r.ThrowsAgain(t):
		return false
	case r.has(waterStay) && (m.To == Water || m.From == Water && m.To != Off):
		return false
	case m == Pass:
		return r.has(lostAgain) && !p.Mine.Has(Water) // where it is a choice
	case m.To > m.From:
		return true
	}
	drowns := m.From > r.highestBack() || m.Distance() != r.backStep(t) || !r.has(backward)
	return !drowns && !r.has(backEndsTurn)
}

// moved returns the board after a move, with the same side to throw.
func (r Rules) moved(p Position, m Move) Position {
	p.Mine &^= m.From.Bit()
	switch {
	case m.To == Off:
		if r.Scored() {
			p.MineOff++
		}
	case m.To == Water && !r.Squares().Has(Water):
		landing, _ := r.Landing(p.Occupied())
		p.Mine |= landing.Bit()
	case m.Hit:
		p.Mine |= m.To.Bit()
		p.Theirs &^= m.To.Bit()
		p.Theirs |= r.displaced(p.Occupied(), m)
	default:
		p.Mine |= m.To.Bit()
	}
	return p
}

// displaced returns where the piece goes that a move lands on, given the squares of all the others.
func (r Rules) displaced(others Bitboard, m Move) Bitboard {
	switch {
	case r.Captures():
		return 0
	case !r.has(bump) || !lastThree.Has(m.To):
	case r.has(waterStay):
		if !others.Has(Water) {
			return Water.Bit()
		}
	default:
		if landing, ok := r.Landing(others); ok {
			return landing.Bit()
		}
	}
	return m.From.Bit()
}

// Landing returns the square that a piece goes back to from the water, given those of all the
// other pieces. ok is false if there is none.
func (r Rules) Landing(others Bitboard) (square Square, ok bool) {
	empty := Span(1, Rebirth) &^ others
	switch {
	case r.has(bell) || empty == 0:
		return 0, false
	case r.has(waterStart):
		return empty.Lowest(), true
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

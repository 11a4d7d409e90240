package senet

// Move takes one piece from a square to another, or Off. The zero Move is Pass.
type Move struct {
	From Square
	To   Square // Water for the fall, wherever the piece is then put
	Hit  bool   // it lands on an enemy piece: a swap, or in Bell's game a capture
}

// Pass is the only move of a lost throw.
var Pass Move

// MaxMoves is the most legal moves that a throw can have.
const MaxMoves = 7

// Distance returns the throw that the move uses, or 0 for Pass.
func (m Move) Distance() Throw { return Throw(max(m.From, m.To) - min(m.From, m.To)) }

// AppendMoves appends the legal moves of throw t in ascending order of their
// first square. A lost throw has one move, Pass; a game that is over has none.
// It does not allocate if moves has room for MaxMoves more.
func (r Rules) AppendMoves(moves []Move, p Position, t Throw) []Move {
	if p.Over() {
		return moves
	}
	movers, step := r.Movers(p, t)
	if movers == 0 {
		return append(moves, Pass)
	}
	for ; movers != 0; movers &= movers - 1 {
		from := movers.Lowest()
		to := Square(int(from) + step)
		moves = append(moves, Move{from, to, p.Theirs.Has(to)})
	}
	return moves
}

// Moves is AppendMoves into a new slice.
func (r Rules) Moves(p Position, t Throw) []Move {
	return r.AppendMoves(make([]Move, 0, MaxMoves), p, t)
}

// Movers returns the pieces that may use throw t, and the step that they take:
// t, or -t when the throw must be played backward.
func (r Rules) Movers(p Position, t Throw) (movers Bitboard, step int) {
	if r.game == Bell {
		return bellMovers(p, t), int(t)
	}
	closed := p.Mine | p.Theirs.Protected() | p.Theirs&r.safe
	walls := p.Theirs.Blockades()
	if !r.enemyBlockade {
		walls |= p.Mine.Blockades()
	}
	// A move from a square of walled jumps a whole blockade, as does its reverse.
	var walled Bitboard
	for gap := Throw(1); gap+2 < t; gap++ {
		walled |= walls >> gap
	}

	inReach := Span(1, Happiness-Square(t)) | Happiness.Bit() | Off.Bit()>>t
	movers = p.Mine & inReach &^ (closed >> t) &^ walled
	if movers != 0 || !r.backward {
		return movers, int(t)
	}
	return p.Mine & Span(Square(t)+1, Happiness) &^ (closed << t) &^ (walled << t), -int(t)
}

func bellMovers(p Position, t Throw) Bitboard {
	houses := Span(Happiness, Last)
	closed := p.Mine | p.Theirs&houses
	stayOn := Span(1, min(Happiness, Last-Square(t)))
	leave := Off.Bit() >> t & Span(Water, Last)
	movers := p.Mine & (stayOn | leave) &^ (closed >> t)
	if forced := movers & houses; forced != 0 {
		return forced
	}
	return movers
}

// Apply plays a legal move. again reports that the same side throws next, so that
// the value of after is the mover's own chance; otherwise the mover's chance is
// one minus it. After the winning move the loser is to throw.
func (r Rules) Apply(p Position, m Move) (after Position, again bool) {
	if m == Pass {
		return p.Passed(), false
	}
	p.Mine &^= m.From.Bit()
	switch {
	case m.To == Off:
		if r.game == Bell {
			p.MineOff++
		}
	case m.To == Water && r.game != Bell:
		p.Mine |= (Span(1, Rebirth) &^ p.Occupied()).Highest().Bit()
	default:
		p.Mine |= m.To.Bit()
	}
	if m.Hit {
		p.Theirs &^= m.To.Bit()
		if r.game != Bell {
			p.Theirs |= m.From.Bit()
		}
	}
	if p.Mine != 0 && r.ThrowsAgain(m.Distance()) {
		return p, true
	}
	return p.Passed(), false
}

// Score returns the result of a game that is over, for the side to throw: 1 for a
// win, 0 for a loss, and in Bell's game ½ for a draw.
func (r Rules) Score(p Position) float64 {
	lead := p.Theirs.Count() - p.Mine.Count()
	if r.game == Bell {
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

// Perft counts the sequences of depth (throw, move) pairs from p. A lost throw is
// one move, and a game that has ended counts once.
func (r Rules) Perft(p Position, depth int) uint64 {
	if depth <= 0 || p.Over() {
		return 1
	}
	var count uint64
	var buffer [MaxMoves]Move
	for _, chance := range r.Chances() {
		for _, m := range r.AppendMoves(buffer[:0], p, chance.Throw) {
			after, _ := r.Apply(p, m)
			count += r.Perft(after, depth-1)
		}
	}
	return count
}

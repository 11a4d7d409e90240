package senet

import "slices"

// Move takes one piece from a square to another, or Off. The zero Move is Pass.
type Move struct {
	From Square
	To   Square // Water for a fall, wherever the piece is then put
	Hit  bool   // it lands on an enemy piece: [Rules.Effect] says what becomes of that
}

// Pass is the only move of a lost throw. Under water=stay it is also the choice to wait
// in the water; [Rules.Lost] tells the two apart.
var Pass Move

// MaxMoves is the most legal moves that a throw can have.
const MaxMoves = 7

// Distance returns how many squares the move covers, or 0 for Pass. That is its throw, except
// under back-one, stuck-drowns, water=stay and any exit=.
func (m Move) Distance() Throw { return Throw(max(m.From, m.To) - min(m.From, m.To)) }

// AppendMoves appends the legal moves of throw t in ascending order of their first square,
// and Pass last. A lost throw has one move, Pass; a game that is over has none, and nor has
// a number that no rules can throw. It does not allocate if moves has room for MaxMoves more.
func (r Rules) AppendMoves(moves []Move, p Position, t Throw) []Move {
	if p.Over() || t < 1 || t > MaxThrow {
		return moves
	}
	way, movers := r.Way(p, t)
	if way == NoWay {
		return append(moves, Pass)
	}
	return r.appendMoves(moves, way, movers, p, t)
}

// Moves is AppendMoves into a new slice.
func (r Rules) Moves(p Position, t Throw) []Move {
	return r.AppendMoves(make([]Move, 0, MaxMoves), p, t)
}

// AppendMovesBy appends the moves that one Way has for throw t, if the rules have that Way. They are the
// legal moves if no earlier Way has any. p may be a part of a position, even one with no enemy piece.
func (r Rules) AppendMovesBy(moves []Move, way Way, p Position, t Throw) []Move {
	if r.ways()>>way&1 == 0 || t < 1 || t > MaxThrow {
		return moves
	}
	return r.appendMoves(moves, way, r.moversBy(way, p, t), p, t)
}

func (r *Rules) appendMoves(moves []Move, way Way, movers Bitboard, p Position, t Throw) []Move {
	if way == FromWater && movers != 0 {
		return r.appendFromWater(moves, p, t)
	}
	for exit := r.Exit(); movers != 0; movers &= movers - 1 {
		from := movers.Lowest()
		to := from + Square(t)
		switch {
		case way == Backward:
			to = from - Square(r.backStep(t))
		case way == IntoWater:
			to = Water
		case to >= exit:
			to = Off
		}
		moves = append(moves, Move{from, to, p.Theirs.Has(to)})
	}
	return moves
}

func (r Rules) appendFromWater(moves []Move, p Position, t Throw) []Move {
	if t == waterExit {
		return append(moves, Move{From: Water, To: Off})
	}
	if landing, ok := r.Landing(p.Occupied()); ok {
		moves = append(moves, Move{From: Water, To: landing})
	}
	return append(moves, Pass)
}

// throwsOf returns the throws that a move is legal with.
func (r Rules) throwsOf(p Position, m Move) (fits []Throw) {
	var buffer [MaxMoves]Move
	for _, chance := range r.Chances() {
		if slices.Contains(r.AppendMoves(buffer[:0], p, chance.Throw), m) {
			fits = append(fits, chance.Throw)
		}
	}
	return fits
}

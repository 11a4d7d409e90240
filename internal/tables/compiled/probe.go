package compiled

import (
	"slices"

	"github.com/senet/senet/senet"
)

// This file learns what moves do by having package senet make them, on boards that hold
// just one piece and those in its sight, in every colouring.

// maxSight is the most squares that a piece's moves in one direction depend on.
const maxSight = 7

// sightOf returns that number for a rule set: the longest throw, and the square beyond
// it if a piece there can protect the one that is landed on.
func sightOf(rules senet.Rules) senet.Square {
	sight := senet.Square(rules.Reach())
	if rules.Protected(rules.Squares()) != 0 {
		sight++
	}
	return sight
}

// waysOf returns the kinds of move that a rule set has, in order: those that a lone piece can make somewhere.
func waysOf(rules senet.Rules) (ways []senet.Way) {
	for way := range senet.NoWay {
		var moves []senet.Move
		for from := range rules.Squares().Squares() {
			for _, chance := range rules.Chances() {
				moves = rules.AppendMovesBy(moves, way, senet.Position{Mine: from.Bit()}, chance.Throw)
			}
		}
		if len(moves) > 0 {
			ways = append(ways, way)
		}
	}
	return ways
}

// play makes a move on a part of a board, and returns that as the mover sees it. If the part has no
// piece of the mover's left, the game is not over for that, so one is put far behind to ask who throws next.
func play(rules senet.Rules, p senet.Position, t senet.Throw, m senet.Move) (after senet.Position, again bool) {
	after, again = rules.Play(p, t, m)
	if after = after.For(p.Turn); after.Mine == 0 {
		p.Mine |= senet.Square(1).Bit()
		_, again = rules.Play(p, t, m)
	}
	return after, again
}

// condition is what a move needs to know of the pieces out of sight.
type condition uint8

const (
	always      condition = iota
	ifLanding             // it sends a piece back from the water, which must have a square to give it
	ifNoLanding           // it is what happens instead, when there is no such square
	ifHome                // the thrower must have no piece behind the home square
)

// route is how a piece that a move sends back finds its square, which depends on all the others.
type route uint8

const (
	noneSent route = iota
	byWater
	toStart
)

// landing returns that square, given those of the others.
func (r route) landing(rules senet.Rules, others senet.Bitboard) (square senet.Square, ok bool) {
	if r == toStart {
		return senet.FirstEmpty(others), true
	}
	return rules.Landing(others)
}

// destination is all that decides which row a move leads to, and whether it is made.
type destination struct {
	changed   senet.Bitboard // the squares that it empties or fills, but for that of a piece sent back
	condition condition
	via       route
}

// move is one move of a piece, for every colouring of the pieces in sight.
type move struct {
	*motion
	destination
	ahead    int // how many of the pieces in sight are ahead of those in the motion
	to       senet.Square
	barredIn int // how many of the colourings in which the piece is the thrower's do not allow it
}

// prober asks one rule set about its moves.
type prober struct {
	rules   senet.Rules
	motions map[motion]*motion // so that equal motions are one pointer
}

// question is a piece, the occupied squares in its sight with its own, and how it is to move.
type question struct {
	from     senet.Square
	occupied senet.Bitboard
	lowest   senet.Square // in its sight
	packed   bool         // every square below that is taken, so that a piece sent to the start stays in sight
	way      senet.Way
	throw    senet.Throw
}

// ask returns the moves of a piece.
func (pr *prober) ask(q question) []move {
	var behind senet.Position
	if q.packed {
		behind.Theirs = senet.Span(1, q.lowest-1)
	}
	moves := pr.try(q, behind)
	for _, m := range moves[:len(moves):len(moves)] {
		if m.condition == ifLanding {
			moves = append(moves, pr.whenRefused(q, m.to)...)
		}
	}
	for i, m := range moves {
		if m.to == senet.Off && pr.rules.Home() > 1 && pr.try(q, senet.Position{Mine: senet.Square(1).Bit()}) == nil {
			moves[i].condition = ifHome
		}
	}
	return moves
}

// whenRefused returns what is left of the move to a square when the water has no landing.
func (pr *prober) whenRefused(q question, to senet.Square) (moves []move) {
	landing, _ := pr.rules.Landing(0)
	if _, ok := pr.rules.Landing(landing.Bit()); ok {
		return nil
	}
	for _, m := range pr.try(q, senet.Position{Theirs: landing.Bit()}) {
		if m.to == to {
			m.condition = ifNoLanding
			moves = append(moves, m)
		}
	}
	return moves
}

// try makes the piece's moves in every colouring, with some more pieces out of sight, and
// groups them by what they do to the squares.
func (pr *prober) try(q question, backdrop senet.Position) (moves []move) {
	var motions []motion
	var buffer [maxSight + 2]senet.Move
	others := q.occupied &^ q.from.Bit()
	for theirs, more := others, true; more; theirs, more = (theirs-1)&others, theirs != 0 {
		p := senet.Position{Mine: q.occupied&^theirs | backdrop.Mine, Theirs: theirs | backdrop.Theirs}
		for _, made := range pr.rules.AppendMovesBy(buffer[:0], q.way, p, q.throw) {
			if made.From != q.from && (made != senet.Pass || q.from != senet.Water) { // only that piece can choose to wait
				continue
			}
			after, again := play(pr.rules, p, q.throw, made)
			near := q.occupied | senet.Span(q.lowest, q.from) | senet.Water.Bit()
			if made.Distance() <= maxSight {
				near |= made.To.Bit()
			}
			left, sent := after.Occupied()&near, after.Occupied()&^near&^backdrop.Occupied()
			passes := !again

			i := 0
			for i < len(moves) && (moves[i].to != made.To || moves[i].changed != left^q.occupied || motions[i].passes != passes) {
				i++
			}
			if i == len(moves) {
				moves = append(moves, move{to: made.To, destination: destinationOf(left^q.occupied, sent), barredIn: 1 << others.Count()})
				motions = append(motions, motion{
					before: uint8(q.occupied.Count()), after: uint8(left.Count()), sends: sent != 0, passes: passes, scores: after.MineOff,
				})
			}
			moves[i].barredIn--
			motions[i].outcomes[colouringOf(p.Mine, q.occupied)] = outcomeOf(colouringOf(after.Mine, left), after.Mine&sent != 0)
		}
	}
	for i := range moves {
		moves[i].ahead = motions[i].trim()
		moves[i].motion = pr.intern(&motions[i])
	}
	return slices.Clip(moves)
}

// destinationOf is given the square that a piece was sent back to, if any, with the first square empty.
func destinationOf(changed, sent senet.Bitboard) destination {
	switch {
	case sent == 0:
		return destination{changed, always, noneSent}
	case sent.Has(1):
		return destination{changed, always, toStart}
	}
	return destination{changed, ifLanding, byWater}
}

func (pr *prober) intern(m *motion) *motion {
	known, ok := pr.motions[*m]
	if !ok {
		known = new(*m)
		pr.motions[*m] = known
	}
	return known
}

// colouringOf sets bit i if the piece on the i-th occupied square from the front is the thrower's.
func colouringOf(mine, occupied senet.Bitboard) (colouring uint) {
	for ; occupied != 0; occupied &= occupied - 1 {
		colouring = colouring<<1 | uint(mine>>occupied.Lowest()&1)
	}
	return colouring
}

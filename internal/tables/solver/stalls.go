package solver

import (
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// throwSet has a bit for each throw, in order.
type throwSet uint8

// ways is what a piece can do to go forward. A move into the water does not count.
type ways struct {
	sure throwSet // the throws that take it to an empty square, even if its side has a piece far behind
	kind uint64   // some of the bits below
}

// The kinds of piece are so far apart that shifting them together gives a set of pieces for each.
const (
	free    = 1 << (16 * iota) // it is sure of every throw
	holding                    // it must move before any other of its side
	barred                     // it seldom has a way on
	lively                     // play most likely moves on, whichever side it belongs to
)

// stalls knows what keeps a piece from going forward. It learns that by asking package senet.
type stalls struct {
	rules      senet.Rules
	table      *index.Table
	care       int32
	seldom     float64                      // the greatest odds that count as that
	often      float64                      // the greatest odds of moving on, where play counts as staying
	mostInPen  int                          // the boards at which a pen stops growing, if its holder is free to move on
	colourings []uint16                     // by lane
	odds       [1 << senet.MaxThrow]float64 // by throwSet
	all, again throwSet                     // the throws, and those that throw again
	sight      senet.Bitboard
	ways       [32][128]ways // by a piece's square, and the enemies in sight ahead of it
}

// newStalls counts more as stuck with each Progress.Care after the first, which has only more sweeps.
func newStalls(rules senet.Rules, table *index.Table, care int32) *stalls {
	wider := 1 << max(care-1, 0)
	s := &stalls{
		rules: rules, table: table, care: care, seldom: float64(wider) / 8, mostInPen: 128 * wider * wider,
		often:      float64(max(wider, int(strictness(table)))) / 4,
		colourings: make([]uint16, table.Lanes), sight: 2<<rules.Reach() - 1,
	}
	for lane := range s.colourings {
		colouring, _ := table.Colouring(lane)
		s.colourings[lane] = uint16(colouring)
	}
	for t, chance := range rules.Chances() {
		for set := range s.odds {
			s.odds[set] += chance.Odds() * float64(set>>t&1)
		}
		if s.all |= 1 << t; rules.ThrowsAgain(chance.Throw) {
			s.again |= 1 << t
		}
	}
	for square := range rules.Squares().Squares() {
		for seen := range s.sight + 1 {
			s.ways[square][seen] = s.ask(square, seen<<square<<1&rules.Squares())
		}
	}
	return s
}

func (s *stalls) ask(square senet.Square, enemies senet.Bitboard) ways {
	alone := senet.Position{Mine: square.Bit(), Theirs: enemies}
	followed := senet.Position{Mine: square.Bit() | senet.Square(1).Bit(), Theirs: enemies}
	w := ways{sure: s.onward(followed, square, enemies)}
	if way, _ := s.rules.Way(alone, 1); way < senet.Forward {
		return ways{kind: holding}
	} else if w.sure == s.all {
		w.kind = free
	} else if s.rules.Backward() && s.odds[s.onward(alone, square, 0)] <= s.seldom {
		w.kind = barred
	}
	if again := s.odds[s.again]; again+float64((1-again)*s.odds[s.all&^w.sure]) < 1-s.often {
		w.kind |= lively
	}
	return w
}

// onward returns the throws that take a piece forward, but not to some squares.
func (s *stalls) onward(p senet.Position, square senet.Square, except senet.Bitboard) (set throwSet) {
	var buffer [senet.MaxMoves]senet.Move
	for t, chance := range s.rules.Chances() {
		for _, m := range s.rules.AppendMovesBy(buffer[:0], senet.Forward, p, chance.Throw) {
			if m.From == square && m.To != senet.Water && !except.Has(m.To) {
				set |= 1 << t
			}
		}
	}
	return set
}

func (s *stalls) waysOf(square senet.Square, enemies senet.Bitboard) *ways {
	return &s.ways[square&31][enemies>>(square&31)>>1&s.sight&127]
}

// barriers returns those of some squares on which a piece is barred by some enemies.
func (s *stalls) barriers(enemies, among senet.Bitboard) (barriers senet.Bitboard) {
	for square := range among.Squares() {
		if s.waysOf(square, enemies).kind&barred != 0 {
			barriers |= square.Bit()
		}
	}
	return barriers
}

// stallOdds returns the odds that the thrower has no forward move.
func (s *stalls) stallOdds(p senet.Position) (odds float64) {
	for _, chance := range s.rules.Chances() {
		if way, _ := s.rules.Way(p, chance.Throw); way != senet.Forward {
			odds += chance.Odds()
		}
	}
	return odds
}

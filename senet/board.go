// Package senet holds the rules and notation of every game on the thirty
// squares: Senet with its many options, and Bell's game of capture.
// It does no I/O.
package senet

import (
	"fmt"
	"iter"
	"math/bits"
)

// Square is a square of the board, 1 to 30, or Off.
type Square uint8

// The marked squares, and the place of a piece that has been borne off.
const (
	Rebirth   Square = 15
	Happiness Square = 26
	Water     Square = 27
	Last      Square = 30
	Off       Square = 31
)

// Bitboard is a set of squares: bit s stands for square s.
type Bitboard uint32

// nowhere stands for every number that is no square, so that Rules.Check can refuse it.
const nowhere Bitboard = 1

// Bit returns the set that holds s alone. Rules.Check refuses it if there is no such square.
func (s Square) Bit() Bitboard {
	if s > Off {
		return nowhere
	}
	return 1 << s
}

// BitboardOf returns the set of some squares.
func BitboardOf(squares ...Square) (b Bitboard) {
	for _, s := range squares {
		b |= s.Bit()
	}
	return b
}

// Span returns the squares from first to last, both included.
func Span(first, last Square) Bitboard { return (2<<last - 1) &^ (1<<first - 1) }

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b>>s&1 != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount32(uint32(b)) }

// Lowest returns the rearmost square of a set that is not empty.
func (b Bitboard) Lowest() Square { return Square(bits.TrailingZeros32(uint32(b))) }

// Highest returns the foremost square of a set that is not empty.
func (b Bitboard) Highest() Square { return Square(bits.Len32(uint32(b)) - 1) }

// Squares yields the squares in ascending order.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for b != 0 && yield(b.Lowest()) {
			b &= b - 1
		}
	}
}

// Side is a colour of piece.
type Side uint8

// Cones throw first.
const (
	Cones Side = iota
	Spools
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// String returns "cones" or "spools".
func (s Side) String() string {
	switch s {
	case Cones:
		return "cones"
	case Spools:
		return "spools"
	}
	return fmt.Sprintf("Side(%d)", s)
}

// Position is a board before a throw, as the side to throw sees it. Positions
// from Rules.Start, Rules.ParsePosition and Rules.Play are legal; check any
// other with Rules.Check, since the methods that make moves do not.
type Position struct {
	Mine, Theirs Bitboard // the pieces of the side to throw, and of the other side
	Turn         Side     // the side to throw

	// The pieces brought off. Only Bell's game counts them; elsewhere both are 0.
	MineOff, TheirsOff uint8
}

// Passed returns the same board with the other side to throw.
func (p Position) Passed() Position {
	return Position{p.Theirs, p.Mine, p.Turn.Other(), p.TheirsOff, p.MineOff}
}

// For returns the same board with side to throw.
func (p Position) For(side Side) Position {
	if side != p.Turn {
		return p.Passed()
	}
	return p
}

// Occupied returns the squares that hold a piece of either colour.
func (p Position) Occupied() Bitboard { return p.Mine | p.Theirs }

// Over reports whether the game has ended, which it does in every rule set when
// a side has no piece on the board.
func (p Position) Over() bool { return p.Mine == 0 || p.Theirs == 0 }

package senet

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
)

// A rule set's spelling begins with one of gameNames, when its options are written out.
const (
	standardName = "standard"
	sevenName    = "seven"
	bellName     = "bell"
)

var gameNames = [...]string{standardName, sevenName, bellName}

// Rules is a game with its options. The zero value is standard. Two spellings
// of one rule set parse to values that are ==.
type Rules struct {
	// It is passed by value in every inner loop, so it stays small enough for registers:
	// 32 bytes, and four fields at each level. The innermost calls take a pointer, to leave room for a Position.
	flags flags
	odds  weights // the bits in which they differ from standard's
	lists
}

// lists holds the options that are lists of squares.
type lists struct{ safe, exposed, lucky Bitboard }

// flags has a bit for each choice that differs from standard. They are never stored.
type flags uint64

const (
	// Each of these adds a Way, and has that Way's bit.
	waterStay   flags = 1 << FromWater
	bell        flags = 1 << FromHouse
	backward    flags = 1 << Backward
	stuckDrowns flags = 1 << IntoWater
)

// againShift plus a throw is the bit of a throw that throws again and does not by default, or the reverse.
const againShift = 8

const (
	onePiece flags = 1 << (16 + iota)
	twoPieces
	threePieces
	fourPieces
	_ // five are standard
	sixPieces
	sevenPieces
	backFrom25
	_ // 26 is standard
	_ // no piece goes backward from 27
	backFrom28
	backFrom29
	backFrom30
	evensFirst
	lostAgain
	enemyBlockade
	noBlockade
	noCorners
	bump
	backOne
	backNoSwap
	backEndsTurn
	pass26
	lastSteps
	exit30Any
	exitAny
	exitOn30
	home11
	home21
	waterStart
	water15Only
	hitStart
	mustLeave
	waterEndsTurn

	anyPieces   = onePiece | twoPieces | threePieces | fourPieces | sixPieces | sevenPieces
	anyBackFrom = backFrom25 | backFrom28 | backFrom29 | backFrom30
	anyBack     = anyBackFrom | backOne | backNoSwap | backEndsTurn
	anyAgain    = flags(0xFF) << againShift
)

// has reports whether any of some flags is set.
func (r Rules) has(f flags) bool { return r.flags&f != 0 }

// number reads a run of flags that stand for consecutive numbers, from first.
func (r Rules) number(run flags, first, standard int) int {
	if !r.has(run) {
		return standard
	}
	return first + bits.TrailingZeros64(uint64(r.flags&run)) - bits.TrailingZeros64(uint64(run))
}

// GameName returns the game that the options apply to: "standard", "seven" or "bell".
func (r Rules) GameName() string {
	switch {
	case r.has(bell):
		return bellName
	case r.has(sevenPieces):
		return sevenName
	}
	return standardName
}

// Captures reports whether a piece that is landed on leaves the game.
func (r Rules) Captures() bool { return r.has(bell) }

// Scored reports whether the result comes from counting the pieces brought off, so that
// a position includes those counts and a value is an expected score, with draws as half.
func (r Rules) Scored() bool { return r.has(bell) }

// HasWater reports whether square 27 is the water, and not a square like the others.
func (r Rules) HasWater() bool { return !r.has(bell) }

// Backward reports whether a throw with no forward move is played backward.
func (r Rules) Backward() bool { return r.has(backward) }

// Safe returns the squares that the safe option shields from swaps.
func (r Rules) Safe() Bitboard { return r.safe }

// Exposed returns the squares on which the exposed option takes away a piece's protection.
func (r Rules) Exposed() Bitboard { return r.exposed }

// Lucky returns the squares on which a forward move earns another throw.
func (r Rules) Lucky() Bitboard { return r.lucky }

// Restarts reports whether a piece that is landed on goes back to the start, where it would be swapped.
func (r Rules) Restarts() bool { return r.has(hitStart) }

// MustLeave reports whether a piece that stays on 28 to 30 through a throw of its side falls in the water.
func (r Rules) MustLeave() bool { return r.has(mustLeave) }

// Pieces returns how many pieces each side starts with.
func (r Rules) Pieces() int { return r.number(anyPieces, 1, 5) }

// Exit returns the square that bearing off counts as reaching: Off, or Last under exit=on-30.
func (r Rules) Exit() Square {
	if r.has(exitOn30) {
		return Last
	}
	return Off
}

// Home returns the square that all of a side's pieces must have reached before one bears off.
func (r Rules) Home() Square {
	switch {
	case r.has(home11):
		return 11
	case r.has(home21):
		return 21
	}
	return 1
}

// Squares returns the squares on which a piece can rest.
func (r Rules) Squares() Bitboard {
	squares := Span(1, r.Exit()-1)
	if r.has(bell | waterStay) {
		return squares
	}
	return squares &^ Water.Bit()
}

// Start returns the opening position.
func (r Rules) Start() Position {
	cones := Bitboard(0xAAAAAAAA) // the odd squares
	if r.has(evensFirst) {
		cones = ^cones
	}
	taken := Span(1, Square(2*r.Pieces()))
	return Position{Mine: taken & cones, Theirs: taken &^ cones}
}

// Movement returns the plainest rule set under which pieces move as under r, and
// so have the same values: standard for seven.
func (r Rules) Movement() Rules {
	r.flags &^= anyPieces | evensFirst
	if !r.has(backward) || r.has(backNoSwap) {
		r.safe &^= Square(1).Bit() // no swap lands there
	}
	return r
}

// Fingerprint identifies how pieces move, but not how many there are or where
// they start. Stored files carry it, so it never changes for a rule set.
func (r Rules) Fingerprint() uint64 {
	sum := sha256.Sum256([]byte(r.Movement().String()))
	return binary.BigEndian.Uint64(sum[:])
}

// guardable returns the squares on which a neighbour could make a difference to a piece.
func (r Rules) guardable() Bitboard {
	squares := r.Squares() &^ Water.Bit() &^ r.safe
	if !r.has(backward) || r.has(backNoSwap) {
		squares &^= Square(1).Bit()
	}
	return squares
}

// enterable returns the squares on which a forward move can end, outside the water.
func (r Rules) enterable() Bitboard { return r.Squares() &^ Water.Bit() &^ Square(1).Bit() }

// tidy drops what can have no effect, so that each rule set has one value and one spelling.
// Spellings name folders, so what it drops from a rule set can never change.
func (r Rules) tidy() Rules {
	drop := func(f flags, when bool) {
		if when {
			r.flags &^= f
		}
	}
	r.safe &= r.Squares() &^ Water.Bit()
	drop(anyBack, !r.has(backward))
	r.exposed &= r.guardable()
	r.lucky &= r.enterable()
	drop(lostAgain|backEndsTurn|waterEndsTurn, r.again() == 0)
	drop(waterEndsTurn, r.has(waterStay))
	drop(hitStart, r.Squares()&^r.safe == 0)
	drop(noCorners, r.has(noBlockade) && r.guardable()&^r.exposed&(corners|corners<<1) == 0)
	drop(bump, r.Squares()&lastThree&^r.safe == 0)
	neverStuckOn30 := r.has(exitOn30) || r.has(exit30Any|exitAny) && r.Home() == 1
	if r.has(backFrom30) && neverStuckOn30 {
		r.flags ^= backFrom30 | backFrom29
	}
	return r
}

package senet

import (
	"math/bits"
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// Throw is how far the sticks let a piece move: 1 to 4, and 5 or 6.
type Throw uint8

const maxThrow Throw = 6

// Chance is a throw and how often it comes.
type Chance struct {
	Throw Throw
	In16  uint8 // of the 16 ways that four sticks can fall
}

// Odds returns the chance as a fraction of one.
func (c Chance) Odds() float64 { return float64(c.In16) / 16 }

// Reach returns the longest throw, which is as far as a piece moves along the path.
func (r Rules) Reach() Throw {
	if r.has(bell | blankSix) {
		return 6
	}
	return 5
}

// Chances returns the five throws in ascending order.
func (r Rules) Chances() [5]Chance {
	return [5]Chance{{1, 4}, {2, 6}, {3, 4}, {4, 1}, {r.Reach(), 1}}
}

// ThrowOf counts four sticks, given as the low four bits of sticks, with a bit
// set for each marked side up. Random bits give a fair throw.
func (r Rules) ThrowOf(sticks uint64) Throw {
	counted := Throw(bits.OnesCount64(sticks & 15))
	if r.has(bell) { // he counts the plain sides
		counted = 4 - counted
	}
	if counted == 0 {
		return r.Reach()
	}
	return counted
}

// throws returns a bit for each throw.
func (r Rules) throws() Bitboard { return Span(1, 4) | 1<<r.Reach() }

// again returns a bit for each throw that earns another.
func (r Rules) again() Bitboard {
	if r.has(bell) {
		return 0
	}
	return (1<<1 | 1<<4 | 1<<r.Reach()) ^ Bitboard(r.flags&anyAgain>>againShift)
}

// ThrowsAgain reports whether t earns another throw. Some options make exceptions for
// some moves, which Play knows.
func (r Rules) ThrowsAgain(t Throw) bool { return r.again()>>t&1 == 1 }

// ParseThrow reads a throw that these sticks can give.
func (r Rules) ParseThrow(text string) (Throw, error) {
	text, err := usertext.Tidy("throw", text)
	if err != nil {
		return 0, err
	}
	number, _ := strconv.Atoi(text) // 0, which no throw is, for anything else
	var throws []Throw
	for _, chance := range r.Chances() {
		if int(chance.Throw) == number {
			return chance.Throw, nil
		}
		throws = append(throws, chance.Throw)
	}
	return 0, badinput.Errorf("%s is not a throw: the sticks give %s", usertext.Quote(text), usertext.List(throws))
}

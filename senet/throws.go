package senet

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// Throw is how far a piece may move: 1 to 4, and under most rules 5 or 6.
type Throw uint8

// MaxThrow is the longest throw that a rule set can have, and so the most throws.
const MaxThrow = 6

// Chance is a throw and how often it comes: Weight times in Total, which is the same for all a rule set's throws.
type Chance struct {
	Throw  Throw
	Weight uint8
	Total  uint16
}

// Odds returns the chance as a fraction of one.
func (c Chance) Odds() float64 { return float64(c.Weight) / float64(c.Total) }

// Lots is what a rule set throws.
type Lots uint8

// The kinds.
const (
	Sticks    Lots = iota // four, with two sides each
	Die                   // of four, five or six faces
	OtherLots             // known only by their odds
)

// String returns "sticks", "die" or "lots".
func (l Lots) String() string {
	switch l {
	case Sticks:
		return "sticks"
	case Die:
		return "die"
	}
	return "lots"
}

// Say begins a clause about them with one of two forms of a verb, as in "the sticks are" or "the die is".
func (l Lots) Say(plural, singular string) string {
	if l == Die {
		return "the die " + singular
	}
	return "the " + l.String() + " " + plural
}

// weights returns those of r's throws.
func (r Rules) weights() weights {
	if r.has(bell) {
		return sticksWithSix
	}
	return r.odds ^ sticksWithFive
}

// Lots returns what is thrown.
func (r Rules) Lots() Lots {
	switch w := r.weights(); w {
	case sticksWithFive, sticksWithSix:
		return Sticks
	case dieOf(w.longest()):
		return Die
	}
	return OtherLots
}

// Reach returns the longest throw, which is as far as a piece moves along the path.
func (r Rules) Reach() Throw { return r.weights().longest() }

// Weight returns how often t comes, out of a Chance's Total. It is 0 for a number that is no throw.
func (r Rules) Weight(t Throw) int { return int(r.weights().of(t)) }

// Chances returns the throws in ascending order: four, five or six of them. It allocates
// only if the result is kept.
func (r Rules) Chances() []Chance { return r.appendChances(make([]Chance, 0, MaxThrow)) }

// appendChances stays a call, so that Chances is small enough to be inlined, and its list can be on the caller's stack.
//
//go:noinline
func (r Rules) appendChances(chances []Chance) []Chance {
	w := r.weights()
	for t, total := Throw(1), w.total(); w != 0; t, w = t+1, w>>8 {
		if uint8(w) != 0 {
			chances = append(chances, Chance{t, uint8(w), total})
		}
	}
	return chances
}

// ThrowOf makes a fair throw from random bits. Sticks are the low four, with a bit set for each marked
// side up. Other lots go by the remainder that all the bits leave, so give them 32 or more.
func (r Rules) ThrowOf(random uint64) Throw {
	if r.Lots() != Sticks {
		return r.weights().draw(random)
	}
	counted := Throw(bits.OnesCount64(random & 15))
	if r.has(bell) { // he counts the plain sides
		counted = 4 - counted
	}
	if counted == 0 {
		return r.Reach()
	}
	return counted
}

// throws returns a bit for each throw.
func (r Rules) throws() (throws Bitboard) {
	for _, chance := range r.Chances() {
		throws |= 1 << chance.Throw
	}
	return throws
}

// earning has a bit for each number that earns another throw, if it comes.
func (r Rules) earning() Bitboard {
	if r.has(bell) {
		return 0
	}
	return (1<<1 | 1<<4 | 1<<5 | 1<<6) ^ Bitboard(r.flags&anyAgain>>againShift)
}

// again returns a bit for each throw that earns another.
func (r Rules) again() Bitboard { return r.earning() & r.throws() }

// ThrowsAgain reports whether t earns another throw. Some options make exceptions for
// some moves, which Play knows.
func (r Rules) ThrowsAgain(t Throw) bool { return r.earning()>>t&1 == 1 && r.Weight(t) > 0 }

// CheckThrow returns an error that names the cause if t cannot be thrown under these rules.
func (r Rules) CheckThrow(t Throw) error {
	if r.Weight(t) == 0 {
		return badinput.Errorf("the %s cannot give a %d", r.Lots(), t)
	}
	return nil
}

// ParseThrow reads a throw that these rules have.
func (r Rules) ParseThrow(text string) (Throw, error) {
	text, err := usertext.Tidy("throw", text)
	if err != nil {
		return 0, err
	}
	number, _ := strconv.Atoi(text) // 0, which no throw is, for anything else
	for _, chance := range r.Chances() {
		if int(chance.Throw) == number {
			return chance.Throw, nil
		}
	}
	return 0, badinput.Errorf("%s is not a throw: %s", usertext.Quote(text), r.given())
}

// given says which throws there are, as in "the die gives 1, 2, 3 or 4".
func (r Rules) given() string {
	return r.Lots().Say("give ", "gives ") + usertext.List(slices.Collect(r.throws().Squares()))
}

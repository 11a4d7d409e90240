package senet

import (
	"math/bits"
	"strconv"

	"github.com/senet/senet/internal/notation"
)

// Throw is how far the sticks let a piece move: 1 to 5, with 6 for 5 in Bell's game.
type Throw uint8

// Chance is a throw and how often it comes.
type Chance struct {
	Throw Throw
	In16  uint8 // of the 16 ways that four sticks can fall
}

// Odds returns the chance as a fraction of one.
func (c Chance) Odds() float64 { return float64(c.In16) / 16 }

// Chances returns the five throws in ascending order.
func (r Rules) Chances() [5]Chance {
	if r.game == Bell {
		return [5]Chance{{1, 4}, {2, 6}, {3, 4}, {4, 1}, {6, 1}}
	}
	return [5]Chance{{1, 4}, {2, 6}, {3, 4}, {4, 1}, {5, 1}}
}

// ThrowOf counts four sticks, given as the low four bits of sticks, with a bit
// set for each marked side up. Random bits give a fair throw.
func (r Rules) ThrowOf(sticks uint64) Throw {
	marked := bits.OnesCount64(sticks & 15)
	if r.game == Bell {
		return [...]Throw{4, 3, 2, 1, 6}[marked]
	}
	return [...]Throw{5, 1, 2, 3, 4}[marked]
}

// ThrowsAgain reports whether a side that moves with t throws again.
func (r Rules) ThrowsAgain(t Throw) bool { return r.game != Bell && t != 2 && t != 3 }

// ParseThrow reads a throw that these sticks can give.
func (r Rules) ParseThrow(text string) (Throw, error) {
	text, err := notation.Tidy("throw", text)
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
	return 0, notation.Errorf("%s is not a throw: the sticks give %s", notation.Quote(text), notation.List(throws))
}

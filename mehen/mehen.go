// Package mehen holds the rules and notation of Mehen, the serpent game, as
// Masters (2023) reconstructs it. It does no I/O.
package mehen

import "strconv"

// The spiral runs from the tail, space 1, to the head.
const (
	Head       = 30
	MaxReserve = 5
)

// Side is a player.
type Side uint8

// The lion hides first.
const (
	Lion Side = iota
	Lioness
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// String returns "lion" or "lioness".
func (s Side) String() string {
	if s > Lioness {
		return "Side(" + strconv.Itoa(int(s)) + ")"
	}
	return [...]string{"lion", "lioness"}[s]
}

// Runner is one side's marble on the spiral, and the marbles that it can hide.
type Runner struct {
	Space   uint8 // 1 to Head
	Reserve uint8 // 0 to MaxReserve
}

// Position is the game before a turn, as the side to hide sees it.
type Position struct {
	Hider, Guesser Runner
	Turn           Side // the side to hide
}

// Start returns the opening position.
func Start() Position {
	return Position{Hider: Runner{1, MaxReserve}, Guesser: Runner{1, MaxReserve}}
}

// Runner returns the marble and reserve of a side, or the zero Runner for a number that is neither.
func (p Position) Runner(side Side) Runner {
	switch side {
	case p.Turn:
		return p.Hider
	case p.Turn.Other():
		return p.Guesser
	}
	return Runner{}
}

// Choices returns the most marbles that can be hidden, and so the highest guess.
// The least of each is 1.
func (p Position) Choices() int { return int(p.Hider.Reserve) }

// Apply plays a turn, with both numbers from 1 to Choices. The other side hides next.
// Any other number, or a game that is over, gives the same position back.
func (p Position) Apply(hidden, guess int) Position {
	if p.Over() || min(hidden, guess) < 1 || max(hidden, guess) > p.Choices() {
		return p
	}
	if hidden == guess {
		p.Hider.Reserve--
	} else {
		p.Hider.Space = uint8(min(int(p.Hider.Space)+hidden, Head))
	}
	return Position{p.Guesser, p.Hider, p.Turn.Other()}
}

func (p Position) hiderWon() bool   { return p.Hider.Space == Head || p.Guesser.Reserve == 0 }
func (p Position) guesserWon() bool { return p.Guesser.Space == Head || p.Hider.Reserve == 0 }

// Over reports whether a marble has reached the head or a reserve is empty.
func (p Position) Over() bool { return p.hiderWon() || p.guesserWon() }

// Score returns the result of a game that is over, for the side to hide: 1 or 0.
func (p Position) Score() float64 {
	if p.hiderWon() {
		return 1
	}
	return 0
}

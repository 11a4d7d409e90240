// Package game shows Senet's games and Mehen through one interface, [State]: who acts,
// the legal actions and the result. It is what package engine takes and gives.
//
// Every turn has two steps. In Senet they are Throw and Move; in Mehen, Hide and
// Guess.
package game

import (
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// ErrBadInput matches, by errors.Is, every error in this module that is the fault
// of a position, move, rule set or setting that the caller gave.
var ErrBadInput = badinput.Err

// ErrOver is the error for playing on in a game that has ended. It matches ErrBadInput.
var ErrOver = badinput.Errorf("the game is already over")

// Side is a player: cones or the lion, who go first, or spools or the lioness.
type Side uint8

// The two sides.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Step is what must happen next in a game.
type Step uint8

// The steps.
const (
	Throw Step = iota // chance decides, by Rules.ThrowOf
	Move              // the thrower picks a move, or must pass
	Hide              // the hider picks a number, in secret
	Guess             // the other side picks a number
	Over              // nothing: the game has ended
)

// String returns the step's name in lower case.
func (s Step) String() string {
	if s > Over {
		return "Step(" + strconv.Itoa(int(s)) + ")"
	}
	return [...]string{"throw", "move", "hide", "guess", "over"}[s]
}

// Action is one step of a turn: a number thrown, hidden or guessed, or, if Number
// is 0, a move. The zero Action is a pass: that of a lost throw or, under water=stay,
// the choice to wait.
type Action struct {
	Number int
	Move   senet.Move
}

// String writes the number, or the move.
func (a Action) String() string {
	if a.Number != 0 {
		return strconv.Itoa(a.Number)
	}
	return a.Move.String()
}

// Chance is a throw with its odds.
type Chance struct {
	Action Action
	Odds   float64
}

// State is a moment in a game: a Senet or a Mehen. States are values, which Apply
// does not change and == compares. Only this package implements State, so it may gain methods.
type State interface {
	// Check returns an error that names the cause if no game can be in this state. The
	// other methods take it for granted. Only a state built by hand can fail.
	Check() error
	// Rules returns the rule set in play.
	Rules() Rules
	// Step returns what must happen next.
	Step() Step
	// Actor returns who throws, moves, hides or guesses next. Once the game is
	// over it is the side that the position names.
	Actor() Side
	// Chances returns the throws at step Throw, and nothing at any other.
	Chances() []Chance
	// Actions returns the legal actions of this step, throws included.
	Actions() []Action
	// Apply returns the state after one of Actions. A move is known by From and To alone.
	// Any other action gives the same state back, and ParseAction of its String says why.
	Apply(Action) State
	// ParseAction reads one of Actions as people type it.
	ParseAction(text string) (Action, error)
	// Origin returns the state in which this turn began: before the throw, or the hiding.
	Origin() State
	// Cue names, of the choices in this turn, the one that is to be made: it is the throw, such as
	// "3", or else "hide" or "guess". It is empty at steps Throw and Over.
	Cue() string
	// ParseCue reads a Cue, and returns the state of that choice in this turn. A number that
	// it must hide on the way is a stand-in.
	ParseCue(text string) (State, error)
	// Events returns what one of Actions would bring about.
	Events(Action) Events
	// Trapped reports whether it can be shown that the game will never end.
	Trapped() bool
	// Score returns a side's result at step Over: 1, 0, or ½ for a draw. A number
	// that is neither side scores 0.
	Score(Side) float64
	// String writes the position in which this turn began. It never shows a throw
	// or a hidden number.
	String() string

	// parseTurn is ParseTurn at the beginning of a turn.
	parseTurn(text string) (Turn, error)
}

// Events is what a step brings about, beyond the move itself. Mehen has none.
type Events struct {
	LostThrow bool // no piece could move
	Hit       bool // a piece was landed on
	Water     bool // a piece of either side fell in
}

// scoreFor turns the score of one side into that of the side asked for.
func scoreFor(asked, scorer Side, score float64) float64 {
	switch asked {
	case scorer:
		return score
	case scorer.Other():
		return 1 - score
	}
	return 0
}

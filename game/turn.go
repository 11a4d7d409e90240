package game

import (
	"github.com/senet/senet/internal/base/badinput"
)

// Turn is both steps of a turn: the throw and the move, or the number hidden and
// the guess.
type Turn [2]Action

// String writes the turn as a record has it: "3:1x4", or in Mehen "3?2".
func (t Turn) String() string {
	if t[1].Number != 0 {
		return t[0].String() + "?" + t[1].String()
	}
	return t[0].String() + ":" + t[1].String()
}

// After returns the state that follows when a legal turn is played from s.
func (t Turn) After(s State) State {
	if s == nil {
		return nil
	}
	return s.Apply(t[0]).Apply(t[1])
}

// ParseTurn reads a turn that is legal from s, which is at the beginning of one. A
// move may lack its throw if only one throw fits.
func ParseTurn(s State, text string) (Turn, error) {
	if s == nil {
		return Turn{}, badinput.Errorf("there is no state to play the turn from")
	}
	switch s.Step() {
	case Over:
		return Turn{}, ErrOver
	case Move, Guess:
		return Turn{}, badinput.Errorf("a turn has already begun: the next step is to %s", s.Step())
	}
	return s.parseTurn(text)
}

func parseSteps(s State, first, second string) (Turn, error) {
	var turn Turn
	var err error
	if turn[0], err = s.ParseAction(first); err != nil {
		return Turn{}, err
	}
	turn[1], err = s.Apply(turn[0]).ParseAction(second)
	return turn, err
}

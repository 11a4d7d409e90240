package game

import (
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/mehen"
)

// Mehen is the State of the serpent game. It keeps the hidden number to itself, so
// that it can be shown to the side that guesses.
type Mehen struct {
	Position mehen.Position
	hidden   int
}

// Check implements State.
func (m Mehen) Check() error {
	if m.hidden > m.Position.Choices() {
		return badinput.Errorf("more marbles are hidden than the reserve of %d", m.Position.Choices())
	}
	return m.Position.Check()
}

// Rules implements State.
func (Mehen) Rules() Rules { return Rules{mehen: true} }

// Step implements State.
func (m Mehen) Step() Step {
	switch {
	case m.Position.Over():
		return Over
	case m.hidden == 0:
		return Hide
	}
	return Guess
}

// Actor implements State.
func (m Mehen) Actor() Side {
	if m.Step() == Guess {
		return Side(m.Position.Turn.Other())
	}
	return Side(m.Position.Turn)
}

// Chances implements State: Mehen has no sticks.
func (Mehen) Chances() []Chance { return nil }

// Actions implements State.
func (m Mehen) Actions() []Action {
	if m.Step() == Over {
		return nil
	}
	actions := make([]Action, m.Position.Choices())
	for i := range actions {
		actions[i].Number = i + 1
	}
	return actions
}

// Apply implements State.
func (m Mehen) Apply(a Action) State {
	switch {
	case m.Step() == Over || a.Number < 1 || a.Number > m.Position.Choices():
		return m
	case m.hidden == 0:
		return Mehen{m.Position, a.Number}
	}
	return Mehen{Position: m.Position.Apply(m.hidden, a.Number)}
}

// ParseAction implements State.
func (m Mehen) ParseAction(text string) (Action, error) {
	if m.Step() == Over {
		return Action{}, ErrOver
	}
	number, err := m.Position.ParseChoice(text)
	return Action{Number: number}, err
}

func (m Mehen) parseTurn(text string) (Turn, error) {
	hidden, guess, whole := strings.Cut(text, "?")
	if !whole {
		return Turn{}, badinput.Errorf("%s is not a turn: write the number hidden and the guess, as in 3?2", usertext.Quote(text))
	}
	return parseSteps(m, hidden, guess)
}

// Origin implements State.
func (m Mehen) Origin() State { return Mehen{Position: m.Position} }

// Cue implements State.
func (m Mehen) Cue() string {
	if m.Step() == Over {
		return ""
	}
	return m.Step().String()
}

// ParseCue implements State.
func (m Mehen) ParseCue(text string) (State, error) {
	switch word := strings.ToLower(strings.TrimSpace(text)); {
	case m.Step() == Over:
		return nil, ErrOver
	case word == Hide.String():
		return m.Origin(), nil
	case word == Guess.String():
		return Mehen{m.Position, 1}, nil
	}
	return nil, badinput.Errorf("%s is not hide or guess: mehen has no throws", usertext.Quote(text))
}

// Events implements State.
func (Mehen) Events(Action) Events { return Events{} }

// Trapped implements State: every game of Mehen ends.
func (Mehen) Trapped() bool { return false }

// Score implements State.
func (m Mehen) Score(side Side) float64 { return scoreFor(side, m.Actor(), m.Position.Score()) }

// String implements State.
func (m Mehen) String() string { return m.Position.String() }

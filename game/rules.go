package game

import (
	"slices"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

const mehenName = "mehen"

// Rules is a rule set of any of the games. The zero value is standard, and two
// spellings of one rule set parse to values that are ==.
type Rules struct {
	senet senet.Rules
	mehen bool
}

// ParseRules reads NAME[,OPTION…]. Empty text is standard.
func ParseRules(text string) (Rules, error) {
	text, err := usertext.Tidy("rule set", text)
	if err != nil {
		return Rules{}, err
	}
	if words := usertext.Words(text); slices.Contains(words, mehenName) {
		if len(words) > 1 {
			return Rules{}, badinput.Errorf("mehen takes no options")
		}
		return Rules{mehen: true}, nil
	}
	rules, err := senet.ParseRules(text)
	return Rules{senet: rules}, err
}

// FromSenet returns a rule set of the thirty squares as Rules.
func FromSenet(rules senet.Rules) Rules { return Rules{senet: rules} }

// Senet returns the rules on the thirty squares; ok is false for Mehen.
func (r Rules) Senet() (rules senet.Rules, ok bool) { return r.senet, !r.mehen }

// HasSticks reports whether a turn begins with a throw, of sticks or a die, as it does in every game but Mehen.
func (r Rules) HasSticks() bool { return !r.mehen }

// Lots returns what is thrown, in a game that HasSticks.
func (r Rules) Lots() senet.Lots { return r.senet.Lots() }

// HasDraws reports whether a finished game can be drawn, which makes a value an expected score.
func (r Rules) HasDraws() bool { return !r.mehen && r.senet.Scored() }

// String returns the one spelling that files and JSON use.
func (r Rules) String() string {
	if r.mehen {
		return mehenName
	}
	return r.senet.String()
}

// Short returns a spelling for people, as [senet.Rules.Short] does.
func (r Rules) Short() string {
	if r.mehen {
		return mehenName
	}
	return r.senet.Short()
}

// MarshalText implements encoding.TextMarshaler.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler, by ParseRules.
func (r *Rules) UnmarshalText(text []byte) (err error) {
	rules, err := ParseRules(string(text))
	if err == nil {
		*r = rules
	}
	return err
}

// SideName returns "cones", "spools", "lion" or "lioness".
func (r Rules) SideName(side Side) string {
	if r.mehen {
		return mehen.Side(side).String()
	}
	return senet.Side(side).String()
}

// ThrowOf returns the action for step Throw that some random bits give, as [senet.Rules.ThrowOf] does.
// Mehen has no such step.
func (r Rules) ThrowOf(random uint64) Action { return Action{Number: int(r.senet.ThrowOf(random))} }

// Start returns the opening state.
func (r Rules) Start() State {
	if r.mehen {
		return Mehen{Position: mehen.Start()}
	}
	return Senet{Game: r.senet, Position: r.senet.Start()}
}

// ParsePosition reads a position as people type it, or "start", and returns the
// state at the beginning of its turn.
func (r Rules) ParsePosition(text string) (State, error) {
	if r.mehen {
		p, err := mehen.ParsePosition(text)
		if err != nil {
			return nil, err
		}
		return Mehen{Position: p}, nil
	}
	p, err := r.senet.ParsePosition(text)
	if err != nil {
		return nil, err
	}
	return Senet{Game: r.senet, Position: p}, nil
}

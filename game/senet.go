package game

import (
	"strconv"
	"strings"

	"github.com/senet/senet/senet"
)

// Senet is the State of any game on the thirty squares. A program with a board of its
// own can fill one in, and Check it.
type Senet struct {
	Game     senet.Rules // the zero value is standard
	Position senet.Position
	Throw    senet.Throw // 0 until it is made
}

// Check implements State.
func (s Senet) Check() error {
	if s.Throw != 0 {
		if err := s.Game.CheckThrow(s.Throw); err != nil {
			return err
		}
	}
	return s.Game.Check(s.Position)
}

func (s Senet) canThrow(number int) bool {
	return number > 0 && number <= senet.MaxThrow && s.Game.Weight(senet.Throw(number)) > 0
}

// Rules implements State.
func (s Senet) Rules() Rules { return FromSenet(s.Game) }

// Step implements State.
func (s Senet) Step() Step {
	switch {
	case s.Position.Over():
		return Over
	case s.Throw == 0:
		return Throw
	}
	return Move
}

// Actor implements State.
func (s Senet) Actor() Side { return Side(s.Position.Turn) }

// Chances implements State.
func (s Senet) Chances() []Chance {
	if s.Step() != Throw {
		return nil
	}
	var chances []Chance
	for _, chance := range s.Game.Chances() {
		chances = append(chances, Chance{Action{Number: int(chance.Throw)}, chance.Odds()})
	}
	return chances
}

// Actions implements State.
func (s Senet) Actions() []Action {
	actions := make([]Action, 0, senet.MaxMoves)
	for _, chance := range s.Chances() {
		actions = append(actions, chance.Action)
	}
	if s.Step() == Move {
		for _, move := range s.Game.Moves(s.Position, s.Throw) {
			actions = append(actions, Action{Move: move})
		}
	}
	return actions
}

// Apply implements State.
func (s Senet) Apply(a Action) State {
	if s.Step() == Throw && s.canThrow(a.Number) {
		s.Throw = senet.Throw(a.Number)
	} else if move, legal := s.legal(a); legal {
		after, _ := s.Game.Play(s.Position, s.Throw, move)
		return Senet{Game: s.Game, Position: after}
	}
	return s
}

// legal returns the move that an action stands for, if it can be made now.
func (s Senet) legal(a Action) (senet.Move, bool) {
	if s.Step() == Move && a.Number == 0 {
		var buffer [senet.MaxMoves]senet.Move
		for _, move := range s.Game.AppendMoves(buffer[:0], s.Position, s.Throw) {
			if move.From == a.Move.From && move.To == a.Move.To {
				return move, true
			}
		}
	}
	return senet.Move{}, false
}

// ParseAction implements State.
func (s Senet) ParseAction(text string) (Action, error) {
	switch s.Step() {
	case Over:
		return Action{}, ErrOver
	case Throw:
		throw, err := s.Game.ParseThrow(text)
		return Action{Number: int(throw)}, err
	}
	_, move, err := s.Game.ParseMove(s.Position, s.Throw, text)
	return Action{Move: move}, err
}

func (s Senet) parseTurn(text string) (Turn, error) {
	if throw, move, whole := strings.Cut(text, ":"); whole {
		return parseSteps(s, throw, move)
	}
	throw, move, err := s.Game.ParseMove(s.Position, 0, text)
	return Turn{{Number: int(throw)}, {Move: move}}, err
}

// Origin implements State.
func (s Senet) Origin() State { return Senet{Game: s.Game, Position: s.Position} }

// Cue implements State.
func (s Senet) Cue() string {
	if s.Step() != Move {
		return ""
	}
	return strconv.Itoa(int(s.Throw))
}

// ParseCue implements State.
func (s Senet) ParseCue(text string) (State, error) {
	throw, err := s.Origin().ParseAction(text)
	if err != nil {
		return nil, err
	}
	return s.Origin().Apply(throw), nil
}

// Events implements State.
func (s Senet) Events(a Action) Events {
	move, legal := s.legal(a)
	if !legal {
		return Events{}
	}
	effect := s.Game.Effect(s.Position, move)
	return Events{
		LostThrow: move == senet.Pass && s.Game.Lost(s.Position, s.Throw),
		Hit:       move.Hit,
		Water:     s.Game.HasWater() && move.To == senet.Water || effect.Fate == senet.Bumped || effect.Falls != nil,
	}
}

// Score implements State.
func (s Senet) Score(side Side) float64 { return scoreFor(side, s.Actor(), s.Game.Score(s.Position)) }

// String implements State.
func (s Senet) String() string { return s.Game.Format(s.Position) }

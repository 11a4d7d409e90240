// Package pageview describes a game to the page, which knows no rules: where the pieces
// stand, what may be done next, and what moved in a turn. Sides are numbered as
// game.Side numbers them.
package pageview

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/reason"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

// ThrowSticks is the action with which the page asks for a throw.
const ThrowSticks = "throw"

var sides = [...]game.Side{game.First, game.Second}

// Scene is a state as both players may see it. It never holds a hidden number.
type Scene struct {
	Rules    string    `json:"rules"`
	Position string    `json:"position"`
	Turn     game.Side `json:"turn"` // the side that Position names
	Step     string    `json:"step"`
	Actor    game.Side `json:"actor"`
	Pieces   [2][]int  `json:"pieces"` // each side's squares
	Tray     [2]int    `json:"tray"`   // pieces brought off or, in Mehen, marbles in reserve
	Sticks   *Sticks   `json:"sticks,omitempty"`
	Choices  []Choice  `json:"choices"`          // none at the steps throw and over
	Forced   string    `json:"forced,omitempty"` // sentences on how the choices are not the usual moves
	Stuck    []Stuck   `json:"stuck,omitempty"`  // the thrower's pieces that have no move
	Outcome
}

// Stuck is a piece that cannot use the throw.
type Stuck struct {
	Square int    `json:"square"`
	Why    string `json:"why"` // a sentence
}

// Sticks is a throw, and how many sticks show their marked side for it: 0 where there are none.
type Sticks struct {
	Throw  int `json:"throw"`
	Marked int `json:"marked"`
}

// Choice is a legal action. From and To are 0 for a number or a pass.
type Choice struct {
	Action string `json:"action"`
	From   int    `json:"from"`
	To     int    `json:"to"`
	Reason string `json:"reason,omitempty"`
	Stays  int    `json:"stays,omitempty"` // the square on which a pass by choice leaves a piece
}

// Of describes a state.
func Of(state game.State) Scene {
	scene := Scene{
		Rules: state.Rules().String(), Position: state.String(),
		Step: state.Step().String(), Actor: state.Actor(), Choices: []Choice{},
	}
	switch s := state.(type) {
	case game.Senet:
		scene.setSquares(s)
	case game.Mehen:
		scene.setSpiral(s)
	}
	if state.Step() == game.Over {
		scene.Outcome = outcome(state)
	}
	return scene
}

func (scene *Scene) setSquares(s game.Senet) {
	scene.Turn = s.Actor()
	for _, side := range sides {
		p := s.Position.For(senet.Side(side))
		scene.Pieces[side] = numbers(p.Mine)
		scene.Tray[side] = s.Game.Pieces() - p.Mine.Count()
		if s.Game.Scored() {
			scene.Tray[side] = int(p.MineOff)
		}
	}
	if s.Step() != game.Move {
		return
	}
	scene.Sticks = sticksFor(s.Game, s.Throw)
	moves := s.Game.Moves(s.Position, s.Throw)
	for _, m := range moves {
		choice := Choice{Action: m.String(), From: int(m.From), To: int(m.To), Reason: reason.Move(s.Game, s.Position, s.Throw, m)}
		if m == senet.Pass && len(moves) > 1 {
			choice.Stays = int(senet.Water)
		}
		scene.Choices = append(scene.Choices, choice)
	}
	way, _ := s.Game.Way(s.Position, s.Throw)
	scene.Forced, scene.Stuck = strings.TrimSpace(forced[way]+" "+overdue(s)), stuck(s.Game, s.Position, s.Throw)
}

// overdue warns of the pieces that some move would let fall in the water, under must-leave.
func overdue(s game.Senet) string {
	var late senet.Bitboard
	for _, m := range s.Game.Moves(s.Position, s.Throw) {
		for _, fall := range s.Game.Effect(s.Position, m).Falls {
			late |= fall.From.Bit()
		}
	}
	if late == 0 {
		return ""
	}
	return fmt.Sprintf("A piece that this throw leaves on %s falls in the water.", usertext.List(numbers(late)))
}

var forced = map[senet.Way]string{
	senet.FromWater: "While a piece is in the water, no other moves.",
	senet.FromHouse: "A piece on the last five squares can use it, and so must.",
	senet.Backward:  "No piece can go forward, so one must go backward.",
	senet.IntoWater: "There is no other move, so a piece must go back into the water.",
}

func stuck(rules senet.Rules, p senet.Position, t senet.Throw) (all []Stuck) {
	for square := range p.Mine.Squares() {
		if why := reason.Stuck(rules, p, t, square); why != "" {
			all = append(all, Stuck{int(square), fmt.Sprintf("The piece on %d %s.", square, why)})
		}
	}
	return all
}

func (scene *Scene) setSpiral(s game.Mehen) {
	scene.Turn = game.Side(s.Position.Turn)
	for _, side := range sides {
		runner := s.Position.Runner(mehen.Side(side))
		scene.Pieces[side], scene.Tray[side] = []int{int(runner.Space)}, int(runner.Reserve)
	}
	for _, action := range s.Actions() {
		scene.Choices = append(scene.Choices, Choice{Action: action.String()})
	}
}

// sticksFor finds how the sticks fall for a throw that they can give.
func sticksFor(rules senet.Rules, throw senet.Throw) *Sticks {
	if rules.Lots() != senet.Sticks {
		return &Sticks{Throw: int(throw)}
	}
	var fall uint64
	for rules.ThrowOf(fall) != throw {
		fall++
	}
	return &Sticks{int(throw), bits.OnesCount64(fall)}
}

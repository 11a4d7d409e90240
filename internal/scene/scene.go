// Package scene describes a game to the page, which knows no rules: where the pieces
// stand, what may be done next, and what moved in a turn. Sides are numbered as
// game.Side numbers them.
package scene

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/reason"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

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
	Result   string    `json:"result,omitempty"` // in words
	Score    float64   `json:"score"`            // the first side's, once the game is over
}

// Sticks is a throw, and how many sticks show their marked side for it.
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
		scene.Result, scene.Score = result(state), state.Score(game.First)
	}
	return scene
}

func (scene *Scene) setSquares(s game.Senet) {
	scene.Turn = s.Actor()
	for _, side := range sides {
		p := s.Position.For(senet.Side(side))
		scene.Pieces[side] = make([]int, 0, s.Game.Pieces())
		for square := range p.Mine.Squares() {
			scene.Pieces[side] = append(scene.Pieces[side], int(square))
		}
		scene.Tray[side] = s.Game.Pieces() - p.Mine.Count()
		if s.Game.Game() == senet.Bell {
			scene.Tray[side] = int(p.MineOff)
		}
	}
	if s.Step() != game.Move {
		return
	}
	scene.Sticks = sticksFor(s.Game, s.Throw)
	for _, m := range s.Game.Moves(s.Position, s.Throw) {
		scene.Choices = append(scene.Choices, Choice{m.String(), int(m.From), int(m.To), reason.Move(s.Game, s.Position, m)})
	}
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
	var fall uint64
	for rules.ThrowOf(fall) != throw {
		fall++
	}
	return &Sticks{int(throw), bits.OnesCount64(fall)}
}

func result(state game.State) string {
	wins := "%s win."
	if _, ok := state.(game.Mehen); ok {
		wins = "the %s wins."
	}
	for _, side := range sides {
		if state.Score(side) == 1 {
			return capital(fmt.Sprintf(wins, state.Rules().SideName(side)))
		}
	}
	return "The game is a draw."
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

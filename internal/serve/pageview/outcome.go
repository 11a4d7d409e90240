package pageview

import (
	"fmt"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/endless"
	"github.com/senet/senet/internal/text/record"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

const draw = "The game is a draw."

// Outcome is how a game has ended. It is empty until then.
type Outcome struct {
	Result string  `json:"result,omitempty"` // in words
	Score  float64 `json:"score"`            // the first side's
	Points []int   `json:"points,omitempty"` // each side's, where they decide the result
	Ending string  `json:"ending,omitempty"` // sentences on how it came about, unless the board shows that
}

// InPlay is Of for a game that people are playing, and that has had so many turns. One that
// has no end is over, as a draw.
func InPlay(state game.State, turns int) Scene {
	scene := Of(state)
	if endless.Drawn(state, turns) {
		scene.Step, scene.Outcome = game.Over.String(), Outcome{Result: draw, Score: 0.5, Ending: "No piece can ever leave the board, so the game could never end."}
		if turns >= endless.MaxTurns {
			scene.Ending = fmt.Sprintf("It has not ended in %d turns.", endless.MaxTurns)
		}
	}
	return scene
}

// End describes where a record leaves its game.
func End(played *record.Record) Scene {
	end := played.End()
	side, resigned := played.Resigned()
	if !resigned {
		return InPlay(end, len(played.Turns))
	}
	scene := Of(end)
	scene.Step, scene.Choices = game.Over.String(), []Choice{}
	scene.Outcome = Outcome{Result: wins(end.Rules(), side.Other()), Ending: fmt.Sprintf("The %s resigned.", end.Rules().SideName(side))}
	if side != game.First {
		scene.Score = 1
	}
	return scene
}

func wins(rules game.Rules, side game.Side) string {
	if rules.HasSticks() {
		return usertext.Capital(rules.SideName(side)) + " win."
	}
	return "The " + rules.SideName(side) + " wins."
}

func outcome(state game.State) Outcome {
	o := Outcome{Result: draw, Score: state.Score(game.First)}
	switch s := state.(type) {
	case game.Senet:
		if s.Game.Scored() {
			o.count(s.Position)
		}
	case game.Mehen:
		o.endRace(s.Position)
	}
	for _, side := range sides {
		if state.Score(side) == 1 {
			o.Result = wins(state.Rules(), side)
		}
	}
	return o
}

// count gives the score of a game that pieces brought off decide.
func (o *Outcome) count(end senet.Position) {
	var left string
	for _, side := range sides {
		p := end.For(senet.Side(side))
		o.Points = append(o.Points, int(p.MineOff)+p.Mine.Count())
		if p.Mine != 0 {
			left = fmt.Sprintf(" With no %s left, all the %s count: %d off and %d on the board.",
				p.Turn.Other(), p.Turn, p.MineOff, p.Mine.Count())
		}
	}
	o.Ending = fmt.Sprintf("The score is %s %d, %s %d.%s", senet.Cones, o.Points[game.First], senet.Spools, o.Points[game.Second], left)
}

func (o *Outcome) endRace(end mehen.Position) {
	for _, side := range [...]mehen.Side{mehen.Lion, mehen.Lioness} {
		if end.Runner(side).Reserve == 0 {
			o.Ending = fmt.Sprintf("The %s has no marble left to hide.", side)
		}
	}
}

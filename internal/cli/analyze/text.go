package analyze

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/chancetext"
)

// analysisText draws the board and lists the moves, with their reasons.
func analysisText(state game.State, a *engine.Analysis, colour bool) string {
	text := heading(state, colour)
	if state.Step() == game.Over {
		return text + outcome(state) + "\n"
	}
	text += fmt.Sprintf("%s: %s, %s.\n\n", whoseChance(state), render.Pen(colour).Paint(render.Bold, percent(a.Value)), provenance(a))
	if a.Hide != nil {
		return text + strategyText(state, a)
	}
	return text + movesText(state, a)
}

func movesText(state game.State, a *engine.Analysis) string {
	a.Explain()
	rows := []string{"Throw\tMove\t" + chanceColumn(state) + "\tLoss\t"}
	for _, throw := range a.Throws {
		label := chancetext.Throw(state.Rules(), throw.Throw)
		for i, move := range throw.Moves {
			loss := "best"
			switch {
			case len(throw.Moves) == 1:
				loss = "forced"
			case i > 0:
				loss = chancetext.Points(move.Loss, move.Exact && throw.Moves[0].Exact)
			}
			rows = append(rows, fmt.Sprintf("%s\t%s\t%7s\t%6s\t%s", label, move.Move, percent(move.Value), loss, move.Reason))
			label = ""
		}
	}
	return cli.Columns(rows)
}

// heading is the board, and the position in words and in notation.
func heading(state game.State, colour bool) string {
	return fmt.Sprintf("%s\n%s under %s\n", render.Text(state, colour), state, state.Rules().Short())
}

// borrowedLine tells of the general network, and is empty if that was not used.
func borrowedLine(network string, rules game.Rules) string {
	if network == "" {
		return ""
	}
	return chancetext.Remedy(network, rules.Short()) + "\n"
}

func outcome(state game.State) string {
	side := game.First
	switch state.Score(side) {
	case 0.5:
		return "The game is over: a draw."
	case 0:
		side = side.Other()
	}
	return "The game is over: a win for the " + state.Rules().SideName(side) + "."
}

func sideToAct(state game.State) string { return state.Rules().SideName(state.Actor()) }

func whoseChance(state game.State) string {
	switch {
	case state.Step() == game.Hide:
		return "Winning chance of the " + sideToAct(state) + ", who hides"
	case state.Rules().HasDraws():
		return "Expected score of the " + sideToAct(state) + " before their throw, with a draw as half"
	}
	return "Winning chance of the " + sideToAct(state) + " before their throw"
}

func chanceColumn(state game.State) string {
	side := usertext.Capital(sideToAct(state))
	if state.Rules().HasDraws() {
		return side + " score"
	}
	return side + " win"
}

func percent(value engine.Value) string {
	return chancetext.Estimate(value.Win, value.Margin, value.Exact)
}

func provenance(a *engine.Analysis) string {
	text := "estimated"
	if a.Exact {
		text = "exact"
	}
	switch {
	case a.Source == engine.Table:
		return text + ", from the tables"
	case a.Source == engine.Book:
		return text + ", from the opening book"
	case a.Nodes > 0:
		return fmt.Sprintf("%s, from a search of %s positions to depth %d", text, humanize.Comma(a.Nodes), a.Depth)
	}
	return text + ", from the moves below"
}

// strategyText gives both sides' mixed strategies in Mehen.
func strategyText(state game.State, a *engine.Analysis) string {
	rows := []string{fmt.Sprintf("Marbles\tThe %s hides\tThe %s guesses", sideToAct(state), state.Rules().SideName(state.Actor().Other()))}
	for i := range a.Hide {
		rows = append(rows, fmt.Sprintf("%d\t%7s\t%7s", i+1, chancetext.Percent(a.Hide[i], true), chancetext.Percent(a.Guess[i], true)))
	}
	return cli.Columns(rows)
}

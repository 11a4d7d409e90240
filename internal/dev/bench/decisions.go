package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/knownanswers"
)

// decision is a throw that offers a choice, with the exact value of every move.
type decision struct {
	state game.State
	often float64 // how many times a side meets its like in a game
	wins  map[game.Action]float64
	best  float64
}

// drawDecisions takes positions evenly from perfect play, with every throw that offers a choice.
func (b *bench) drawDecisions(ctx context.Context) (decisions []decision, err error) {
	const every = 7
	e, err := b.wholeGame()
	if err != nil {
		return nil, err
	}
	defer e.Close()
	states, games, err := selfPlay(ctx, e, engine.Player{Level: engine.Perfect}, every*b.Drawn)
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(states); i += every {
		analysis, err := e.Analyze(ctx, states[i], engine.Limits{})
		if err != nil {
			return nil, err
		}
		for _, throw := range analysis.Throws {
			d := decision{
				state: states[i].Apply(game.Action{Number: throw.Throw}), often: throw.Odds * every / float64(2*games),
				wins: map[game.Action]float64{}, best: throw.Moves[0].Win,
			}
			for _, move := range throw.Moves {
				d.wins[move.Action] = move.Win
			}
			if len(d.wins) > 1 {
				decisions = append(decisions, d)
			}
		}
	}
	return decisions, nil
}

// throwsAGame is how many throws a side makes in perfect play of standard.
const throwsAGame = 84.2

// readDecisions reads the whole games of `solve export --sample`, or else, with no column of
// games, b.Drawn positions with every throw that offers a choice.
func (b *bench) readDecisions() ([]decision, error) {
	lines, err := knownanswers.ReadFile(b.Decisions)
	if err != nil {
		return nil, err
	}
	games, _ := strconv.ParseFloat(lines[len(lines)-1]["game"], 64)
	decisions := make([]decision, len(lines))
	for i, line := range lines {
		if decisions[i], err = readDecision(b.Rules, line, throwsAGame/float64(b.Drawn)); err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", b.Decisions, i+1, err)
		}
		if games > 0 {
			decisions[i].often = 1 / (2 * games)
		}
	}
	return decisions, nil
}

// readDecision reads a position, a throw, and moves such as "7-8=0.539193 19-20=0.533806".
func readDecision(rules game.Rules, line knownanswers.Line, often float64) (d decision, err error) {
	before, err := rules.ParsePosition(line["position"])
	if err != nil {
		return d, err
	}
	throw, err := before.ParseAction(line["throw"])
	if err != nil {
		return d, err
	}
	for _, chance := range before.Chances() {
		if chance.Action == throw {
			d.often = often * chance.Odds
		}
	}
	d.state, d.wins = before.Apply(throw), map[game.Action]float64{}
	for field := range strings.FieldsSeq(line["moves"]) {
		move, win, _ := strings.Cut(field, "=")
		action, err := d.state.ParseAction(move)
		if err != nil {
			return d, err
		}
		if d.wins[action], err = strconv.ParseFloat(win, 64); err != nil {
			return d, err
		}
		d.best = max(d.best, d.wins[action])
	}
	return d, nil
}

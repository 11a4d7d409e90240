package match

import (
	"math"
	"reflect"
	"strconv"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
)

func TestEstimatesFindKnownValuesWithLittleVariance(t *testing.T) {
	var states []game.State
	var wins []float64
	for _, line := range knownanswers.Read(t, "standard/values.tsv") {
		state := must.Get(standard.Rules().ParsePosition(line["position"]))
		if p := state.(game.Senet).Position; p.Mine.Count() == 3 && p.Theirs.Count() == 3 && len(states) < 6 {
			states, wins = append(states, state), append(wins, must.Get(strconv.ParseFloat(line["win"], 64)))
		}
	}
	var ours, plain float64
	for i, got := range must.Get(Estimates(t.Context(), standard, states, Options{Games: 40, Threads: 2})) {
		// The margin leaves out what the network loses by its own play.
		if math.Abs(got.Win-wins[i]) > 2*got.Margin+0.005 || got.Games != 40 {
			t.Errorf("%s: got %+v, want %v", states[i], got, wins[i])
		}
		ours, plain = ours+got.Margin*got.Margin, plain+got.PlainMargin*got.PlainMargin
	}
	if ours == 0 || ours > plain/10 {
		t.Errorf("the variance is %v, against %v for plain rollouts", ours, plain)
	}
}

func TestRollStopsWhenTheBestIsClear(t *testing.T) {
	state := must.Get(standard.Rules().ParsePosition("20,24,26/22,25,28 c")).Apply(game.Action{Number: 3})
	early := must.Get(Roll(t.Context(), standard, state, Options{Games: 1000}, false))
	throw := early.Throws[0]
	if best := throw.Moves[0]; len(early.Throws) != 1 || !throw.Clear || best.Move != "20-23" || best.Games >= 1000 || best.Exact {
		t.Errorf("got %+v", early)
	}
	if again := must.Get(Roll(t.Context(), standard, state, Options{Games: 1000, Threads: 3}, false)); !reflect.DeepEqual(again, early) {
		t.Errorf("three threads give %+v and one %+v", again, early)
	}
	for _, move := range must.Get(Roll(t.Context(), standard, state, Options{Games: 70}, true)).Throws[0].Moves {
		if move.Games != 70 {
			t.Errorf("asked for every game, got %+v", move)
		}
	}
}

package pageview

import (
	"reflect"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/endless"
)

func stateOf(rules, position string) game.State {
	return must.Get(must.Get(game.ParseRules(rules)).ParsePosition(position))
}

func TestAnOutcomeSaysHowItWasCounted(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		turns           int
		want            Outcome
	}{
		{"standard", "start", endless.MaxTurns - 1, Outcome{}},
		{"standard", "start", endless.MaxTurns, Outcome{draw, 0.5, nil, "It has not ended in 10000 turns."}},
		{"standard", "3/- c", endless.MaxTurns, Outcome{"Spools win.", 0, nil, ""}},
		{"seven,exit=on-30,home=21,water=15-only,safe=all", "15,17,19,21,23,25,28/16,18,20,22,24,26,29 c", 0,
			Outcome{draw, 0.5, nil, "No piece can ever leave the board, so the game could never end."}},
		{"bell", "3,8,20/- c 0-2", 0, Outcome{"Cones win.", 1, []int{3, 2},
			"The score is cones 3, spools 2. With no spools left, all the cones count: 0 off and 3 on the board."}},
		{"bell", "-/8 s 2-1", 0, Outcome{draw, 0.5, []int{2, 2},
			"The score is cones 2, spools 2. With no cones left, all the spools count: 1 off and 1 on the board."}},
		{"mehen", "20:0/4:2 lioness", 0, Outcome{"The lioness wins.", 0, nil, "The lion has no marble left to hide."}},
	} {
		got := InPlay(stateOf(c.rules, c.position), c.turns)
		if !reflect.DeepEqual(got.Outcome, c.want) || (got.Step == "over") != (c.want.Result != "") {
			t.Errorf("%s, %s: at step %s with %+v", c.rules, c.position, got.Step, got.Outcome)
		}
	}
}

func TestATurnExplainsALostThrowAndAnExtraOne(t *testing.T) {
	for _, c := range []struct {
		rules, position, turn, why string
		again                      bool
	}{
		{"standard", "25,28/1 c", "4:pass", "The piece on 25 must land on 26 before it goes further. The piece on 28 needs a 3.", false},
		{"lost-again", "28/1 c", "4:pass", "The piece on 28 needs a 3.", true},
		{"kendall", "3,27/15 c", "2:pass", "The piece on 27 cannot leave the water while 15 is taken.", false},
		{"kendall", "3,27/1 c", "2:pass", "", false},
		{"standard", "3,30/1 c", "1:30-off", "", true},
		{"standard", "30/1 c", "1:30-off", "", false},
		{"standard", "3/1 c", "2:3-5", "", false},
	} {
		state := stateOf(c.rules, c.position)
		if got := Turn(state, must.Get(game.ParseTurn(state, c.turn))); got.Why != c.why || got.Again != c.again {
			t.Errorf("%s in %s: got %+v", c.turn, c.position, got)
		}
	}
}

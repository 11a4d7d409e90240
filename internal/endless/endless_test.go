package endless

import (
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestOnlyAGameWithoutEndIsDrawn(t *testing.T) {
	const locked = "seven,water=15-only,exit=on-30,home=21,safe=28+29"
	for _, c := range []struct {
		rules, position string
		turns           int
		want            bool
	}{
		{locked, "15,16,19,20,23,24,28/17,18,21,22,25,26,29 c", 0, true},
		{locked, "start", 0, false},
		{"standard", "28/29 c", MaxTurns - 1, false},
		{"standard", "28/29 c", MaxTurns, true},
		{"standard", "-/29 s", MaxTurns, false},
		{"mehen", "start", 0, false},
	} {
		state := must.Get(must.Get(game.ParseRules(c.rules)).ParsePosition(c.position))
		if got := Drawn(state, c.turns); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
		if c.want && Drawn(state.Apply(state.Actions()[0]), c.turns) {
			t.Errorf("%+v is drawn after its throw", c)
		}
	}
}

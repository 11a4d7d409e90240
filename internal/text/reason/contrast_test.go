package reason

import (
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestAContrastGivesOnlyWhatFavoursTheBetterMove(t *testing.T) {
	for _, c := range []struct{ rules, position, throw, better, worse, want string }{
		{"standard", "20,23,24/3 c", "2", "24-26", "20-22", "24-26 (reaches 26, where every piece must stop), unlike 20-22"},
		{"standard", "20,21,24,25,28/22,26 c", "1", "21x22", "25x26", ""},
		{"standard", "20,21,22,23/17,24,25,26 s", "2", "26-28", "17-19", "26-28, as 17-19 risks the water"},
		{"kendall", "18,29/15,24,25 c", "2", "29-off", "18-20", "29-off (bears a piece off), while 18-20 leaves a piece on 20 open to 1 throw in 16"},
		{"standard", "3,10/20 c", "2", "3-5", "10-12", ""},
	} {
		state := must.Get(must.Get(must.Get(game.ParseRules(c.rules)).ParsePosition(c.position)).ParseCue(c.throw))
		if got := Contrast(state, must.Get(state.ParseAction(c.better)), must.Get(state.ParseAction(c.worse))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.position, got, c.want)
		}
	}
}

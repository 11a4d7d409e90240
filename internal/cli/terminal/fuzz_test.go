package terminal

import (
	"errors"
	"slices"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/record"
)

func FuzzChoice(f *testing.F) {
	f.Add(uint8(3), "9")
	f.Add(uint8(2), "")
	f.Add(uint8(0), "5")
	f.Fuzz(func(t *testing.T, throw uint8, line string) {
		state := game.Rules{}.Start().Apply(game.Action{Number: int(throw % 6)})
		action, err := parseChoice(state, line)
		if err == nil && !slices.Contains(state.Actions(), action) || err != nil && !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%q gives %v, %v", line, action, err)
		}
	})
}

func FuzzSetupTags(f *testing.F) {
	f.Add("Computer", "cones", "noise", "0.25")
	f.Add("Seed", "7", "LEVEL", "Easy")
	f.Fuzz(func(t *testing.T, name1, value1, name2, value2 string) {
		g := newGame(&record.Record{Start: game.Rules{}.Start(), Tags: []record.Tag{{Name: name1, Value: value1}, {Name: name2, Value: value2}}}, 1)
		if err := g.takeTags(); err != nil {
			if !errors.Is(err, game.ErrBadInput) {
				t.Errorf("%v is not marked as bad input", err)
			}
			return
		}
		if again := newGame(g.tagged(), 2); again.takeTags() != nil || again.text() != g.text() {
			t.Errorf("%s is saved again as %s", g.text(), again.text())
		}
	})
}

package pageview

import (
	"errors"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

func TestABadGameHidesNoOther(t *testing.T) {
	const good, bad = "[Cones \"Ann\"]\n2:9-11\n", "[Cones \"Bo\"]\n2:25-27\n"
	games := must.Get(Games(strings.NewReader(bad+good+bad), game.Rules{}))
	if len(games) != 3 || !strings.HasPrefix(games[0].Fault, "game 1, line 2") || games[2].Record != "" ||
		games[1].Players != [2]string{"Ann", "Spools"} || !strings.Contains(games[1].Record, "2:9-11") {
		t.Errorf("got %+v", games)
	}
	for text, want := range map[string]string{"": "no game found", bad: "game 1, line 2", strings.Repeat(good, MaxGames+1): "limit of 1000"} {
		if _, err := Games(strings.NewReader(text), game.Rules{}); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v", text, err)
		}
	}
}

func TestABadGuessIsTheGuessersLoss(t *testing.T) {
	start := must.Get(Typed(game.Rules{}, "20:5/27:5 lion"))
	e := must.Get(engine.Open(engine.Options{Rules: start.Rules()}))
	defer e.Close()
	got := ReviewOf(must.Get(review.Game(t.Context(), e, must.Get(record.ParseTurns(start, "5?4 5?1")), engine.Limits{})))
	if worst := got.Worst[0]; worst.Number != 2 || worst.By != "lion" || worst.Mark != review.Blunder || worst.Chosen != "guessing 1" ||
		worst.Better != "guessing 3" || got.Losses[len(got.Losses)-1] != worst {
		t.Errorf("the worst are %+v, of %+v", got.Worst, got.Losses)
	}
}

func TestAPositionOpensInTheGameThatItIsWrittenFor(t *testing.T) {
	for _, test := range []struct{ rules, text, want string }{
		{"kendall", "20,27/22 c", "kendall"},
		{"kendall", "10:3/14:4 Lioness", "mehen"},
		{"standard", "28/29 cones 1–1", "bell"},
		{"mehen", "28/29 c 1-1", "bell"},
		{"mehen", "28/29 c", "standard"},
		{"kendall", "cones: 20,24 / spools: 22,25 c", "kendall"},
		{"mehen", "Cones: 20,24 / Spools: 22,25 c", "standard"},
		{"standard", "lion: 10:3 / lioness: 14:4 lion", "mehen"},
		{"standard", "cones: 28 / spools: 29 c 1-1", "bell"},
		{"standard", "cones: 20,31 / spools: 22 c", `"31" is not a square`},
		{"standard", "10:3/14:9 lion", "a reserve of 9"},
		{"bell", "28/29 c", "a bell position ends with"},
		{"mehen", "10/14 lion", "SPACE:RESERVE"},
		{"safe=5+12", "1,2,3,4,5,6/9 c", "but these rules have 5 a side"},
	} {
		state, err := Typed(must.Get(game.ParseRules(test.rules)), test.text)
		if err == nil && state.Rules() != must.Get(game.ParseRules(test.want)) || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q under %s gives %v, %v", test.text, test.rules, state, err)
		}
	}
}

func FuzzTyped(f *testing.F) {
	f.Add("standard", "10:3/14:4 lioness")
	f.Add("mehen", "28/29 c 1-1")
	f.Fuzz(func(t *testing.T, rulesText, text string) {
		rules, _ := game.ParseRules(rulesText)
		state, err := Typed(rules, text)
		if own, refusal := rules.ParsePosition(text); refusal == nil && state != own {
			t.Errorf("%q is %v under %s, but is read as %v", text, own, rules, state)
		}
		if err == nil && state.Check() != nil || err != nil && !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%q gives %v, %v", text, state, err)
		}
	})
}

func FuzzFormFor(f *testing.F) {
	f.Add("kendall", "die=6,again=6,backward=no")
	f.Add("standard,again=4+5", "odds=1+2+2+1,lucky=15+26")
	f.Fuzz(func(t *testing.T, name, answers string) {
		rules, err := game.ParseRules(name)
		if err != nil {
			return
		}
		form, err := FormFor(rules, answers)
		if err != nil && !errors.Is(err, game.ErrBadInput) {
			t.Fatal(err)
		} else if err != nil {
			return
		}
		if spelt, err := game.ParseRules(form.Setting.Short); err != nil || spelt.String() != form.Setting.Rules {
			t.Errorf("%s is spelt %s: %v", form.Setting.Rules, form.Setting.Short, err)
		}
	})
}

package pageview

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
)

// filledIn returns a question's answer as the page would send it.
func filledIn(q Question) string {
	if i := slices.IndexFunc(q.Choices, func(a Answer) bool { return a.Chosen }); i >= 0 {
		return q.Choices[i].Spelling
	}
	var ticked []string
	for _, box := range q.Boxes {
		if box.Ticked {
			ticked = append(ticked, fmt.Sprint(box.Number))
		}
	}
	return q.Name + "=" + strings.Join(ticked, "+")
}

func TestAnsweringInOrderReachesAnyRuleSet(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		rules := game.FromSenet(family.Rules(random))
		var answers []string
		for _, q := range must.Get(FormFor(rules, "")).Questions {
			if !q.Moot {
				answers = append(answers, filledIn(q))
			}
		}
		if got, err := FormFor(game.Rules{}, strings.Join(answers, ",")); err != nil || got.Setting.Rules != rules.String() {
			t.Errorf("the answers of %s give %s (%v)", rules, got.Setting.Rules, err)
		}
	}
}

func TestQuestionsWithNothingToDecideAreMoot(t *testing.T) {
	for rules, want := range map[string]string{
		"standard":                          "back-from back-one back-no-swap back-ends-turn",
		"kendall":                           "water-ends-turn",
		"backward,again=none,safe=28+29+30": "lost-again bump back-ends-turn water-ends-turn",
	} {
		var moot []string
		for _, q := range must.Get(FormFor(must.Get(game.ParseRules(rules)), "")).Questions {
			if q.Moot {
				moot = append(moot, q.Name)
			}
		}
		if got := strings.Join(moot, " "); got != want {
			t.Errorf("under %s these are moot: %s", rules, got)
		}
	}
}

func TestOtherGamesHaveNoQuestions(t *testing.T) {
	for _, name := range []string{"bell", "mehen"} {
		rules := must.Get(game.ParseRules(name))
		if _, err := FormFor(rules, "bump"); !errors.Is(err, game.ErrBadInput) || len(must.Get(FormFor(rules, "")).Questions) > 0 {
			t.Errorf("%s has questions, or takes an answer: %v", name, err)
		}
	}
}

func TestNumbersAreOfferedInOrder(t *testing.T) {
	var got []string
	for _, answer := range must.Get(FormFor(game.Rules{}, "")).Questions[0].Choices {
		got = append(got, answer.Meaning)
	}
	if strings.Join(got, " ") != "One Two Three Four Five Six Seven" {
		t.Errorf("got %v", got)
	}
}

package guide

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

func TestTheWordsFollowTheRules(t *testing.T) {
	for _, test := range []struct{ rules, says, omits string }{
		{"standard", "count 1, 2, 3 and 4; none counts 5", "backward by"},
		{"standard", "House of Three Truths A piece goes forward from here only to bear off, with exactly a 3", "never land"},
		{"standard", "a 2, 3 or 4 moves a piece on, a 1 drops it in the water, and a 5 bears it off", "museums"},
		{"seven", "Cones start on 1, 3, 5, 7, 9, 11 and 13", "museums"},
		{"pieces=1,evens-first", "Cones start on 2, and spools on 1.", "Kendall"},
		{"blank=6", "and no throw bears it off", "1, 4 or 5"},
		{"again=2+5,lost-again", "lost, but a 2 or 5 still earns another", "turn ends"},
		{"backward", "on 26 or below backward by the throw", "empty square."},
		{"enemy-blockade", "Your own three do not stop you", "either colour"},
		{"safe=3+4+5+6+26+28", "never land on an enemy piece on 3 to 6, 26 or 28", "backward by"},
		{"bump,safe=29,water=15-only", "at 28 or 30 falls in the water instead, unless 15 is taken", "nearest empty"},
		{"exit=any", "only to bear off, with a 3, 4 or 5", "exact"},
		{"pass26", "need not stop on 26", "House of Happiness"},
		{"kendall", "A 4 bears it off, and you throw again", "straight back"},
		{"kendall,pieces=5", "Kendall, with 1 change", "Kendall's rules"},
		{"jequier", "{28 two House of Three Truths From here a 1 moves a piece on, and a 2 bears it off. Safe", "House of Rebirth"},
		{"die=6", "The die Throw the die, which counts 1 to 6. After moving with a 1, 4, 5 or 6", "stick"},
		{"die=4", "1 to 4. If it shows anything else", "stick"},
		{"odds=1+3+3+1+0+2", "1, 2, 3, 4 and 6, which in 10 throws come about 1, 3, 3, 1 and 2 times", "stick"},
		{"lucky=12+26", "End a forward move on 12 or 26", "{12 "},
		{"hit=start,backward,safe=26,exposed=all,water=stay", "it goes back to the start", "swap"},
		{"must-leave,water=stay", "It stays where it is while 27 is taken", "straight back"},
		{"water-ends-turn", "Landing here ends your turn", "as any move does"},
		{"bell", "count 3, 2, 1 and 6; none counts 4", "water"},
		{"bell", "The X Safe from capture. A piece goes forward from here only to bear off, with exactly a 4", "swap"},
		{"mehen", "5 in reserve", "sticks"},
	} {
		g := For(must.Get(game.ParseRules(test.rules)))
		text := fmt.Sprint(g.Heading, g.Origin, g.Rules, g.Marks)
		if !strings.Contains(text, test.says) || strings.Contains(text, test.omits) || !strings.Contains(text, "modern reconstruction") {
			t.Errorf("%s should say %q and not %q: %s", test.rules, test.says, test.omits, text)
		}
	}
}

func TestEveryNameHasAHeading(t *testing.T) {
	for _, name := range Names() {
		if h := For(name.Rules).Heading; h != name.Heading || h.Title == "" || h.Label == "" || h.About == "" {
			t.Errorf("%s is headed %+v", name.Name, h)
		}
	}
}

// Each rule set is set beside all that are one choice away, so an option with no words fails here.
func TestRuleSetsThatDifferHaveDifferentSheets(t *testing.T) {
	sheets := map[string]senet.Rules{}
	for seed := range uint64(20) {
		drawn := family.Rules(rand.New(rand.NewPCG(seed, 1)))
		for _, option := range senet.Options() {
			for _, choice := range option.Choices {
				rules, err := Amend(drawn, choice.Spelling)
				if err != nil {
					continue
				}
				g := For(game.FromSenet(rules))
				sheet := fmt.Sprint(g.Paragraphs())
				if other, seen := sheets[sheet]; seen && other != rules {
					t.Fatalf("%s and %s have one sheet: %s", rules, other, sheet)
				}
				sheets[sheet] = rules
				for _, gap := range []string{"%!", "  ", " .", " ,", "back to }", "back to Landing"} {
					if strings.Contains(sheet, gap) {
						t.Fatalf("%s has words missing at %q: %s", rules, gap, sheet)
					}
				}
				var written []string
				for _, d := range g.Differences {
					written = append(written, d.Option)
				}
				if must.Get(senet.ParseRules(strings.Join(written, ","))) != rules {
					t.Fatalf("%s differs from standard by %v", rules, written)
				}
			}
		}
	}
}

func TestAnAnswerHoldsOverTheOthers(t *testing.T) {
	for _, test := range [][3]string{
		{"kendall", "pieces=5", "kendall,pieces=5"},
		{"jequier,back-one", "backward=no", "evens-first,blank=6,enemy-blockade,safe=26+28+29,pass26,last-steps,exit=on-30,home=21,water=start"},
		{"again=2+5", "blank=6", "blank=6,again=2+6"},
		{"blank=6,again=6", "blank=5", "again=5"},
		{"blank=6", "again=4+6", "blank=6,again=4+6"},
		{"again=2+5", "die=6", "die=6,again=2+5"},
		{"die=6,again=6", "die=4", "die=4,again=none"},
		{"die=6", "again=5+6", "die=6,again=5+6"},
		{"jequier,again=1+6", "odds=1+2+3+4", "jequier,odds=1+2+3+4,again=1"},
		{"safe=15+26", "safe=28", "safe=28"},
		{"no-blockade", "enemy-blockade", "enemy-blockade"},
	} {
		if got, err := Amend(must.Get(senet.ParseRules(test[0])), test[1]); err != nil || got != must.Get(senet.ParseRules(test[2])) {
			t.Errorf("%s with %s gives %s (%v)", test[0], test[1], got, err)
		}
	}
	for _, answer := range []string{"again=1+2+3+4+5", "again=6", "flood", "kendall"} {
		if got, err := Amend(senet.Rules{}, answer); !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%s gives %s (%v)", answer, got, err)
		}
	}
}

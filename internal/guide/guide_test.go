package guide

import (
	"fmt"
	"strings"
	"testing"

	"github.com/senet/senet/game"
)

func TestTheWordsFollowTheRules(t *testing.T) {
	for _, test := range []struct{ rules, says, omits string }{
		{"standard", "count 1, 2, 3 and 4; none counts 5", "backward"},
		{"standard", "House of Three Truths A piece leaves the board from here with exactly a 3", "Nor can"},
		{"seven", "odd squares up to 13 and spools on the even ones up to 14", "museums"},
		{"standard,backward", "must go that far backward", "If no piece can move"},
		{"standard,enemy-blockade", "Your own three do not stop you", "either colour"},
		{"standard,safe=26+28+30", "Nor can a piece on 26, 28 or 30", "backward"},
		{"bell", "count 3, 2, 1 and 6; none counts 4", "water"},
		{"mehen", "5 in reserve", "sticks"},
	} {
		rules, err := game.ParseRules(test.rules)
		if err != nil {
			t.Fatal(err)
		}
		text := fmt.Sprint(For(rules))
		if !strings.Contains(text, test.says) || strings.Contains(text, test.omits) || !strings.Contains(text, "modern reconstruction") {
			t.Errorf("%s should say %q and not %q: %s", test.rules, test.says, test.omits, text)
		}
	}
}

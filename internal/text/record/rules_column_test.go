package record

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/textfile"
)

// outline gives each game's rules and number of turns, or its fault.
func outline(text string) (games []string) {
	for r, err := range Read(textfile.Decode(strings.NewReader(text)), game.Rules{}) {
		if err != nil {
			games = append(games, err.Error())
		} else {
			games = append(games, fmt.Sprint(r.Start.Rules(), " ", len(r.Turns)))
		}
	}
	return games
}

func wantOutlines(t *testing.T, outlines map[string][]string) {
	t.Helper()
	for text, want := range outlines {
		if got := outline(text); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestARulesColumnGivesEachGameItsRules(t *testing.T) {
	wantOutlines(t, map[string][]string{
		"RULES,Throw,From,To\nseven,2,13,15\npieces=7,2,14,16":                 {"seven 2"},
		"Rules,Move\nseven,2:13-15\n,2:14-16\nTotal,\nSaved on Friday,":        {"seven 2"},
		"Rules,Move\nseven,\n,2:13-15":                                         {"seven 1"},
		"Move;Rules\n2:13-15;seven\n2:9-11;standard,backward\n3?2;Mehen":       {"seven 1", "standard,backward 1", "mehen 1"},
		"Game,Rules,Move\nA,seven,2:13-15\nB,,2:9-11\nB,standard,2:10-12":      {"seven 1", "standard 2"},
		"Rules: seven\nGame,Rules,Move\nA,standard,2:9-11\nB,,2:13-15":         {"standard 1", "seven 1"},
		"Start: 26/30 c\nRules,Move\nbump,5:26-off\n\nseven,2:13-15":           {"standard,bump 1", "seven 1"},
		"Start: 26/30 c\nRules,Move\nseven,5:26-off\n\nseven,2:13-15":          {"seven 1", "seven 1"},
		"Game,Rules,Move\nA,seven,2:13-15\n,standard,2:14-16\nB,seven,2:13-15": {"game 1, line 3: the rules change from seven to standard", "seven 1"},
		"Rules,Move\nsevn,2:13-15\nsevn,2:14-16\nstandard,2:9-11":              {`game 1, line 2: in the Rules column, unknown rule "sevn"`, "standard 1"},
		"Rules,Move\nseven,2:13-15\nsevn,2:14-16\nseven,3:1x4":                 {"game 1, line 3: in the Rules column"},
		"Rules,Move\nsevn,\n,2:9-11":                                           {"game 1, line 2: in the Rules column"},
		"Move,Rules\n2:9-11,standard,backward":                                 {"game 1, line 2: the row has 3 cells"},
		"Rules,Move,Rules\nstandard,2:9-11,seven":                              {"game 1, line 2: two columns are headed Rules"},
	})
}

func TestUndecodableBytesCostOnlyTheirGame(t *testing.T) {
	const fault = "the line has bytes that are no text"
	wantOutlines(t, map[string][]string{
		"[Cones \"Zoé\"] 2:9-11\n[Cones \"M\xfcller\"]\n2:9-11\n[Rules seven] 2:13-15": {"standard 1", "game 2, line 2: " + fault, "seven 1"},
		"Game,Player,Move\nA,Ann,2:9-11\nB,B\x81,2:9-11\nC,Cy,2:9-11":                  {"standard 1", "game 2, line 3: " + fault, "standard 1"},
		"Start: 26/30 c\n5:26-off\nTitle \x81\n[Cones A]\n2:9-11":                      {"standard 1", "game 2, line 3: " + fault},
	})
}

package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
)

func TestTurnsAsTyped(t *testing.T) {
	for _, test := range []struct{ rules, from, typed, want string }{
		{"standard", "start", "3:1-4", "3:1x4"},
		{"standard", "start", "9–11", "2:9-11"},
		{"bell", "start", "6:9-15", "6:9-15"},
		{"Mehen", "start", " 3 ? 2 ", "3?2"},
		{"standard", "start", "6:9-15", "not a throw"},
		{"standard", "start", "2:1-3", "the legal moves for cones are 9-11"},
		{"standard", "-/26 s", "5:26-off", "already over"},
		{"mehen", "start", "3", "write the number hidden and the guess"},
		{"mehen", "1:5/1:2 lioness", "2?3", "the lioness can hide from 1 to 2"},
	} {
		state, err := parseRules(t, test.rules).ParsePosition(test.from)
		if err != nil {
			t.Fatal(err)
		}
		turn, err := game.ParseTurn(state, test.typed)
		if err == nil && turn.String() != test.want || err != nil && (!errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("%s, %q: got %s (%v), want %s", state, test.typed, turn, err, test.want)
		}
	}
}

func TestATurnCannotBeginInTheMiddleOfOne(t *testing.T) {
	for rules, turn := range map[string]string{"standard": "9-11", "mehen": "1?1"} {
		begun := parseRules(t, rules).Start().Apply(game.Action{Number: 3})
		if _, err := game.ParseTurn(begun, turn); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), "already begun") {
			t.Errorf("%s: got %v", rules, err)
		}
	}
}

func TestMehenTakesNoOptions(t *testing.T) {
	if _, err := game.ParseRules("mehen,backward"); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), "no options") {
		t.Errorf("got %v", err)
	}
}

func TestWhoWon(t *testing.T) {
	for _, test := range []struct {
		rules, position string
		first           float64
	}{
		{"standard", "-/26 s", 1},
		{"seven", "3/- c", 0},
		{"bell", "-/25 s 2-1", 0.5},
		{"bell", "-/25,26 s 2-1", 0},
		{"mehen", "30:2/9:5 lioness", 1},
		{"mehen", "29:0/9:5 lioness", 0},
	} {
		state, err := parseRules(t, test.rules).ParsePosition(test.position)
		if err != nil || state.Step() != game.Over || state.Score(game.First) != test.first {
			t.Errorf("%s %s: got %v (%v), want the first side to score %v", test.rules, test.position, state, err, test.first)
		}
	}
}

// FuzzParse follows typed rules, a position and a turn as far as they are accepted.
func FuzzParse(f *testing.F) {
	f.Add("standard,backward", "20,24/22,25 c", "2:20x22")
	f.Add("bell", "20,28/25 c 2-1", "28-off")
	f.Add("mehen", "10:3/14:4 lioness", "4?4")
	f.Fuzz(func(t *testing.T, rulesText, positionText, turnText string) {
		refused := func(err error) bool {
			if err != nil && !errors.Is(err, game.ErrBadInput) {
				t.Errorf("%v is not marked as bad input", err)
			}
			return err != nil
		}
		rules, err := game.ParseRules(rulesText)
		if refused(err) {
			return
		}
		state, err := rules.ParsePosition(positionText)
		if refused(err) {
			return
		}
		turn, err := game.ParseTurn(state, turnText)
		if refused(err) {
			return
		}
		if !slices.Contains(state.Actions(), turn[0]) || !slices.Contains(state.Apply(turn[0]).Actions(), turn[1]) {
			t.Fatalf("%s: accepted the illegal %s", state, turn)
		}
		after := turn.After(state)
		if again, err := parseRules(t, rules.String()).ParsePosition(after.String()); err != nil || again != after {
			t.Errorf("%s reads back as %s (%v)", after, again, err)
		}
	})
}

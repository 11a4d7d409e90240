package record

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/senet/senet/game"
)

func TestARefusalNamesTheLikelySlip(t *testing.T) {
	wantFaults(t, map[string]string{
		"Start: 28/29 c\n2:29-off":      `must pass; if lost throws were not noted in full, put [Passes "guess"] above the moves`,
		"3:9-11":                        "that move needs a 2",
		"2:9-11 3:1x4":                  "it fits the cones, so a move may be missing before it",
		"2:20-22":                       "if the notes begin in mid-game",
		"2:9-11 2:20-22":                "if the board was not 1,3,5,7,11/2,4,6,8,10 s, an earlier move is wrong",
		"2:13-15":                       `it fits [Rules "seven"]`,
		"2:9-11 6:10-16":                `it fits [Rules "standard,blank=6"] or [Rules "standard,die=6"]`,
		"3?2":                           `it fits [Rules "mehen"]`,
		"Start: 1,2,3,4/20 c\n4:1-5":    `it fits [Rules "standard,enemy-blockade"]`,
		"Start: 25/20 c\n3:25-22":       `it fits [Rules "standard,backward"]`,
		"Move,Note\n2:9-11,\n#REF!,\n":  `left "#REF!" in place of a move`,
		"2:9-11\nand there we left off": "start a note with #",
	})
}

func TestGuessedPassesLeadThroughTheSamePositions(t *testing.T) {
	positions := func(r *Record) (moved []game.State) {
		for state, turn := range r.Played() {
			if turn[1] != (game.Action{}) {
				moved = append(moved, state, turn.After(state))
			}
		}
		return moved
	}
	clean := sample(t, "vectors/records/clean.txt")
	want := mustRead(t, clean, 1)[0]
	for _, lost := range []string{"", "pass"} {
		text := regexp.MustCompile(`\d:pass`).ReplaceAllString(clean, lost)
		if _, faults := readAll(text); len(faults) != 1 {
			t.Errorf("with %q for lost throws and no tag, the faults are %v", lost, faults)
		}
		if got := mustRead(t, "Passes: Guess\n"+text, 1)[0]; !slices.Equal(positions(got), positions(want)) {
			t.Errorf("with %q for lost throws it reads as\n%s", lost, got)
		}
	}
	if got := mustRead(t, "Passes: guess\nStart: 28/29 c\n1 2:29-off", 1)[0].Turns; len(got) != 2 || got[0].String() != "2:pass" {
		t.Errorf("the likeliest lost throw is a 2, but got %v", got)
	}
}

func TestAMoveOfSeveralThrowsNeedsItsOwn(t *testing.T) {
	const tags = "Rules: exit=any\nStart: 28,29,30/1 c\n"
	wantFaults(t, map[string]string{
		tags + "30-off":          "30-off needs its throw",
		tags + "1,30-off\n":      "30-off needs its throw",
		tags + "1:28-off":        "that move needs a 3, 4 or 5",
		"Start: 29/1 c\n1:29-30": `it fits [Rules "standard,last-steps"]`,
	})
	for _, text := range []string{"4 30-off 2 29-off", "1,4,30-off\n2,2,29-off", "Move,Throw\n30-off,4\n29-off,2"} {
		if got := mustRead(t, tags+text, 1)[0].End().String(); got != "28/1 s" {
			t.Errorf("%q ends in %s", text, got)
		}
	}
}

func TestGuessedPassesUnderTheOptions(t *testing.T) {
	for text, want := range map[string]string{
		"Rules: lost-again\nStart: 29/1 c\npass 2:29-off": "[2:29-off]",
		"Rules: lost-again\nStart: 29/1 c\npass 2:1-3":    "[3:pass 2:1-3]",
		"Rules: water=stay\nStart: 27/1 c\n2:1-3 3:27-15": "[2:pass 2:1-3 3:27-15]",
		"Rules: water=stay\nStart: 27/1 c\npass 2:1-3":    "[2:pass 2:1-3]",
	} {
		if got := fmt.Sprint(mustRead(t, "Passes: guess\n"+text, 1)[0].Turns); got != want {
			t.Errorf("%q reads as %s, want %s", text, got, want)
		}
	}
}

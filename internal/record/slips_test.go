package record

import (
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
		"3?2":                           `it fits [Rules "mehen"]`,
		"Start: 1,2,3,4/20 c\n4:1-5":    `it fits [Rules "standard,enemy-blockade"]`,
		"Start: 25/20 c\n3:25-22":       `it fits [Rules "standard,backward"]`,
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

package terminal

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPassByChoiceIsAskedForAndCanBeTakenBack(t *testing.T) {
	g := start(t, "water=stay", "27/1 c")
	g.TwoPlayers = true
	for g.throw().Number == 4 { // which would bear the piece off
		g.Seed++
	}
	screen := typing(t, g, "0|pass|y|undo")
	expect(t, screen, "27-15 or pass?", "no piece of yours can move from square 0", ": pass", "Back at move 1.", "27-15 or pass?")
}

func TestTheThrowOfAMoveDecidesWhoIsNext(t *testing.T) {
	for throw, want := range map[int]string{2: "28/1 s", 4: "28/1 c"} {
		g := start(t, "exit=30-any", "28,30/1 c")
		g.TwoPlayers, g.OwnSticks = true, true
		typing(t, g, fmt.Sprintf("%d|30", throw))
		if got := resume(t, g.path).record.End().String(); got != want {
			t.Errorf("after a %d the saved game stands at %s, want %s", throw, got, want)
		}
	}
}

func TestADieIsTypedAndAFallIsExplained(t *testing.T) {
	g := start(t, "die=6,lucky=12,safe=12+13,must-leave", "6,29/20 c")
	g.TwoPlayers, g.OwnSticks = true, true
	screen := typing(t, g, "help|xxxx|0|6 6-12|quit")
	expect(t, screen, "(  !)", "! lucky", "What does the die show: 1, 2, 3, 4, 5 or 6?", "the number that the die shows", "is not a throw: the die gives",
		"is not a throw", "threw 6: 6-12 (the piece on 29 has not left, so it falls in the water, back to 15")
	if strings.Contains(screen, "stick") {
		t.Errorf("a die is spoken of as sticks:\n%s", screen)
	}
}

func TestAGameWithNoMoveLeftStillPrompts(t *testing.T) {
	g := start(t, "seven,exit=on-30,home=21,water=15-only,safe=all", "15,17,19,21,23,25,28/16,18,20,22,24,26,29 c")
	g.TwoPlayers = true
	expect(t, typing(t, g, "quit"), "no move for 200 turns", "a draw", "The game is saved")
}

func TestABorrowedNetworkIsNamedAtTheStartAndWithAHint(t *testing.T) {
	const note = "from the general one."
	expect(t, typing(t, start(t, "blank=6", "start"), "hint"), note, "~ marks an estimate", note)
	if screen := typing(t, start(t, "blank=6", "20/22 c"), "hint"); strings.Count(screen, note) != 1 {
		t.Errorf("in an endgame the computer needs the network and a hint does not, but:\n%s", screen)
	}
}

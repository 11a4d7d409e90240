package reason

import (
	"testing"

	"github.com/senet/senet/game"
)

func TestReasons(t *testing.T) {
	for _, c := range []struct{ rules, position, turn, want string }{
		{"standard", "start", "3:1x4", "swaps a piece back 3, builds a blockade, gives the other side a pair"},
		{"standard", "10/15 c", "5:10x15", "swaps a piece back 5"},
		{"standard", "10,13/1 c", "2:10-12", "makes a pair"},
		{"standard", "8/9 c", "3:8-11", "leaves a piece on 11 open to 6 throws in 16"},
		{"standard", "10/9,11 c", "2:10-12", "leaves a piece on 12 open to 8 throws in 16"},
		{"standard", "10,11/9 c", "3:11-14", "breaks a pair, leaves a piece on 10 open to 4 throws in 16"},
		{"standard", "10/7 c", "3:10-13", "takes a piece out of reach"},
		{"standard", "10,11,12/1 c", "3:12-15", "opens a blockade"},
		{"standard", "8,11,12/9 c", "2:8-10", "builds a blockade, leaves the other side no move with 16 throws in 16"},
		{"standard", "24/1 c", "2:24-26", "risks the water"},
		{"standard", "3,24/10 c", "2:24-26", ""},
		{"standard", "26/15 c", "1:26-27", "falls in the water, back to 14"},
		{"standard", "28/15 c", "3:28-off", "bears a piece off, ends the game"},
		{"standard", "28/15 c", "2:pass", "no legal move"},
		{"standard,safe=11", "8/9 c", "3:8-11", "leaves the other side no move with 6 throws in 16"},
		{"standard,backward", "25/21 c", "4:25x21", "moves backward, swaps a piece forward 4"},
		{"bell", "10,13/1,12 c 0-0", "2:10x12", "captures a piece"},
		{"bell", "24/23 c 0-0", "2:24-26", "takes a piece out of reach, leaves the other side no move with 4 throws in 16"},
		{"mehen", "start", "3?2", "advances to 4"},
		{"mehen", "start", "3?3", "found out, so the reserve falls to 4"},
		{"mehen", "28:3/1:1 lion", "3?1", "reaches the head"},
	} {
		rules, _ := game.ParseRules(c.rules)
		state, err := rules.ParsePosition(c.position)
		if err != nil {
			t.Fatal(err)
		}
		turn, err := game.ParseTurn(state, c.turn)
		if err != nil {
			t.Fatal(err)
		}
		if got := Turn(state, turn); got != c.want {
			t.Errorf("%s, %s, %s:\n got %q\nwant %q", c.rules, c.position, c.turn, got, c.want)
		}
	}
}

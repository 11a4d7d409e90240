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
		{"lost-again", "28/15 c", "1:pass", "no legal move, but throws again"},
		{"no-blockade", "8,11,12/1 c", "2:8-10", "makes a pair"},
		{"exposed=all", "10,13/1 c", "2:10-12", ""},
		{"no-corners", "8,11/1 c", "2:8-10", ""},
		{"safe=12+13", "10,13/1 c", "2:10-12", ""},
		{"bump", "3,26/28 c", "2:26x28", "knocks a piece into the water, back to 15"},
		{"bump,water=stay", "3,26/28 c", "2:26x28", "knocks a piece into the water"},
		{"bump,water=15-only", "15,26/28 c", "2:26x28", "swaps a piece back 2, leaves a piece on 28 open to 6 throws in 16"},
		{"bump,back-from=30", "26/30 c", "2:26-28", "leaves a piece on 28 open to 6 throws in 16"},
		{"water=start", "26/1 c", "1:26-27", "falls in the water, back to 2"},
		{"water=stay", "27/1 c", "2:pass", "waits in the water"},
		{"water=stay", "27/1 c", "2:27-15", "leaves the water"},
		{"water=stay", "26/27 c", "1:26x27", "falls in the water, swaps a piece out of it to 26"},
		{"stuck-drowns", "28,29/1 c", "4:28-27", "falls in the water, back to 15, breaks a pair"},
		{"back-from=29", "29/1 c", "1:29-28", "moves backward, risks the water"},
		{"back-from=29", "28/1 c", "1:28-27", "moves backward, falls in the water, back to 15"},
		// One move of two throws, after only one of which the other side faces the board.
		{"back-one", "25/22 c", "3:25-24", "moves backward, leaves a piece on 24 open to 6 throws in 16"},
		{"back-one", "25/22 c", "4:25-24", "moves backward"},
		{"die=6", "8/9 c", "3:8-11", "leaves a piece on 11 open to 1 throw in 6"},
		{"hit=start", "1,8/11 c", "3:8x11", "sends a piece back to 2"},
		{"lucky=11", "8/20 c", "3:8-11", "earns another throw on a lucky square"},
		{"water-ends-turn", "26/30 c", "1:26-27", "falls in the water, back to 15, loses its extra throw"},
		{"must-leave", "28,30/5 c", "2:pass", "no legal move, the piece on 28 has not left, so it falls in the water, back to 15, " +
			"the piece on 30 has not left, so it falls in the water, back to 14"},
		{"must-leave,water=stay", "28,30/5 c", "3:28-off", "bears a piece off, the piece on 30 has not left, so it falls in the water"},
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

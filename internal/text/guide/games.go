package guide

import (
	"fmt"

	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

// captureGuide describes the game in which a piece that is landed on leaves the board.
func captureGuide(rules senet.Rules) Guide {
	const safe = "Safe from capture. "
	exit := func(square senet.Square) string { return onward(rules, square) }
	return Guide{
		Rules: []Rule{
			{"Aim", "Bring more pieces off the board than the other side does. Equal numbers draw."},
			{"Start", layout(rules) + " The sides take turns, cones first."},
			throwing(rules, "No throw earns another."),
			{"Moving", "Move one piece forward by the throw, never onto your own. If a piece on 26 to 30 can use the throw, one of those must. If no piece can, the turn passes."},
			{"Captures", "Land on an enemy piece and it is out of the game, scoring nothing. You may not land on one that stands on 26 to 30."},
			{"The end", "The game ends when one side has no piece on the board. The other side's pieces then count as brought off."},
		},
		Marks: []Mark{
			{26, Nefer, "Cross and circle", safe + "A piece need not stop here, and cannot leave the board from here."},
			{27, Cross, "The X", safe + exit(27)},
			{28, ThreeStrokes, "Three strokes", safe + exit(28)},
			{29, TwoStrokes, "Two strokes", safe + exit(29)},
			{30, OneStroke, "One stroke", safe + exit(30)},
		},
	}
}

func mehenGuide() Guide {
	return Guide{
		Rules: []Rule{
			{"Aim", "Race your marble from the serpent's tail to its head. The two marbles never block each other."},
			{"Start", fmt.Sprintf("Lion and lioness each have one marble on the tail and %d in reserve, in plain view. They take turns to hide, the lion first.", mehen.MaxReserve)},
			{"Hiding", "Secretly take from one marble up to your whole reserve. The other side guesses how many."},
			{"A wrong guess", "Your marble advances by the number that you hid."},
			{"A right guess", "Your marble stays, and your reserve loses one. With none left, you lose."},
		},
		Marks: []Mark{
			{1, Tail, "The tail", "Both marbles start here."},
			{mehen.Head, Head, "The head", "The first marble to reach or pass it wins."},
		},
	}
}

package guide

import (
	"fmt"

	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

func layout(rules senet.Rules) string {
	return fmt.Sprintf("Cones start on the odd squares up to %d and spools on the even ones up to %d. Both follow the numbers.",
		rules.Start().Mine.Highest(), rules.Start().Theirs.Highest())
}

// raceGuide describes standard and seven.
func raceGuide(rules senet.Rules) Guide {
	title, source := "Senet", "as museums and school sets play it"
	if rules.Game() == senet.Seven {
		title, source = "Senet with seven pieces", "with Kendall's layout"
	}
	stuck := "If no piece can move, the turn passes."
	if rules.Backward() {
		stuck = "If none can go forward, one on 26 or below must go that far backward. If none can do that either, the turn passes."
	}
	protection := "A piece beside one of its own colour cannot be swapped, even round a corner of the path."
	if rules.Safe() != 0 {
		protection += " Nor can a piece on " + squares(rules.Safe()) + "."
	}
	blockade := "No piece of either colour may jump over three of one colour in a row."
	if rules.EnemyBlockade() {
		blockade = "No piece may jump over three enemy pieces in a row. Your own three do not stop you."
	}
	return Guide{
		Title:  title,
		Origin: origin(source),
		Rules: []Rule{
			{"Aim", "Be the first to bring all your pieces off the board."},
			{"Start", layout(rules) + " Cones throw first."},
			{"Sticks", sticks(rules) + " After moving with a 1, 4 or 5, throw again."},
			{"Moving", "Move one piece forward by the throw, never onto your own. You must move if you can. " + stuck},
			{"Swaps", "Land on an enemy piece and the two change places."},
			{"Protection", protection},
			{"Blockades", blockade},
		},
		Marks: []Mark{
			{15, Ankh, "House of Rebirth", "A piece from the water returns here or, if the square is taken, to the nearest empty one before it."},
			{26, Nefer, "House of Happiness", "Every piece must stop here. Then a 5 takes it off, a 2, 3 or 4 moves it on, and a 1 drops it in the water."},
			{27, Waves, "House of Water", "A piece that falls in goes straight back to the House of Rebirth."},
			{28, ThreeStrokes, "House of Three Truths", exit(28)},
			{29, TwoStrokes, "House of Re-Atoum", exit(29)},
			{30, OneStroke, "House of Horus", exit(30)},
		},
	}
}

func bellGuide(rules senet.Rules) Guide {
	const safe = "Safe from capture. "
	return Guide{
		Title:  "Senet: the game of capture",
		Origin: origin("after R. C. Bell"),
		Rules: []Rule{
			{"Aim", "Bring more pieces off the board than the other side does. Equal numbers draw."},
			{"Start", layout(rules) + " The higher throw takes cones and begins."},
			{"Sticks", sticks(rules) + " No throw earns another."},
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
		Title:  "Mehen, the serpent game",
		Origin: origin("after Masters (2023)"),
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

package advice

import (
	"fmt"
	"slices"

	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// option is a legal move, with the boards before and after it as the mover sees them.
type option struct {
	senet.Move
	rules         senet.Rules
	throw         senet.Throw
	way           senet.Way
	before, after senet.Position
	loss          float64
}

// test picks out some of a throw's moves.
type test func(option) bool

// habit prefers the moves that follow it to its rivals, which if nil are all the others.
type habit struct {
	text            string
	follows, rivals test
	narrows         bool // it is a case of the last habit that does not
}

// family is a habit, and some cases of it.
func family(text string, follows test, cases ...habit) []habit {
	return append([]habit{{text: text, follows: follows}}, cases...)
}

func narrower(text string, follows, rivals test) habit { return habit{text, follows, rivals, true} }

// habitsFor lists the usual advice in the words of some rules. A habit that they leave no room for never comes up.
func habitsFor(rules senet.Rules) []habit {
	hit := "swap"
	switch {
	case rules.Captures():
		hit = "capture"
	case rules.Restarts():
		hit = "send a piece back"
	}
	rare, withRare := rareThrows(rules)
	from26 := senet.Throw(rules.Exit() - senet.Happiness)

	all := slices.Concat(
		family(usertext.Capital(hit), hits, narrower(usertext.Capital(hit)+withRare, both(rare, hits), nil)),
		family("Knock a piece into the water", func(o option) bool { return o.effect().Fate == senet.Bumped }),
		family("Go to 26", reaches26,
			narrower("Go to 26 with a piece still on 1 to 15", both(reaches26, rearmostIn(1, 15)), not(reaches26)),
			narrower("Go to 26 with every piece past 20", both(reaches26, rearmostIn(21, senet.Last)), not(reaches26))),
		family(lastSquares(rules), func(o option) bool { return o.From < senet.Water && o.To > senet.Water && o.To != senet.Off }),
		family("Land on a safe square", func(o option) bool { return rules.Safe().Has(o.To) && !rules.Safe().Has(o.From) }),
		family("Stay on a safe square", func(o option) bool { return !rules.Safe().Has(o.From) }),
		family("Land on a lucky square", both(forward, func(o option) bool { return rules.Lucky().Has(o.To) })),
		family("Save a piece from falling in the water", func(o option) bool { return o.effect().Falls == nil }),
		family("Bear off", bearsOff,
			narrower("Bear off with a piece still on 1 to 15", both(bearsOff, rearmostIn(1, 15)), not(bearsOff)),
			narrower("Bear off with every piece past 20", both(bearsOff, rearmostIn(21, senet.Last)), not(bearsOff)),
			narrower(fmt.Sprint("Bear off from 26 with a ", from26), both(bearsOff, func(o option) bool { return o.From == senet.Happiness && o.throw == from26 }), nil)),
		family("Move the rearmost piece", both(forward, movesRearmost),
			narrower("Move the rearmost piece"+withRare, both(rare, both(forward, movesRearmost)), nil)),
		family("Move the foremost piece", both(forward, movesForemost)),
		family("Take the rearmost piece backward", both(backward, movesRearmost)),
		family("Take the foremost piece backward", both(backward, movesForemost)),
		family("Land on an enemy piece when going backward", both(backward, func(o option) bool { return o.Hit })),
	)
	if rules.Captures() { // which has no pairs, blockades or water
		return all
	}
	var protection []habit
	if rules.Setting("exposed") != "all" {
		protection = slices.Concat(
			family("Make a pair", pairs, narrower("Make a pair rather than "+hit, both(pairs, not(hits)), both(hits, not(pairs)))),
			family("Keep a pair", not(unpairs)))
	}
	return slices.Concat(
		protection,
		family("Make three in a row", blocks,
			narrower("Make three in a row rather than a pair", blocks, pairs),
			narrower("Make three in a row ahead of an enemy piece", both(blocks, holdsEnemy), not(blocks)),
			narrower("Make three in a row with no enemy piece behind", both(blocks, not(holdsEnemy)), not(blocks))),
		family("Keep three in a row", not(unblocks)),
		all,
		family("Stay out of the water", func(o option) bool { return o.To != senet.Water }),
		family("Wait in the water rather than go to 15", func(o option) bool { return o.Move == senet.Pass }),
	)
}

// rareThrows picks out the throws that come less than half as often as the commonest, and names them.
func rareThrows(rules senet.Rules) (rare test, words string) {
	commonest := slices.MaxFunc(rules.Chances(), func(a, b senet.Chance) int { return rules.Weight(a.Throw) - rules.Weight(b.Throw) })
	rare = func(o option) bool { return 2*rules.Weight(o.throw) < rules.Weight(commonest.Throw) }
	var names []string
	for _, chance := range rules.Chances() {
		if rare(option{throw: chance.Throw}) {
			names = append(names, fmt.Sprint("a ", chance.Throw))
		}
	}
	if names == nil {
		return rare, ""
	}
	return rare, " with " + usertext.List(names)
}

func lastSquares(rules senet.Rules) string {
	squares := usertext.List(slices.Collect((rules.Squares() & senet.Span(senet.Water+1, senet.Last)).Squares()))
	if rules.Captures() || rules.Setting("pass26") == "yes" {
		return "Move on to " + squares
	}
	return "Step from 26 to " + squares
}

func both(a, b test) test { return func(o option) bool { return a(o) && b(o) } }
func not(a test) test     { return func(o option) bool { return !a(o) } }

func (o option) effect() senet.Effect { return o.rules.Effect(o.before, o.Move) }

func pairs(o option) bool {
	return o.rules.Protected(o.after.Mine).Count() > o.rules.Protected(o.before.Mine).Count()
}

func unpairs(o option) bool {
	return o.rules.Protected(o.after.Mine).Count() < o.rules.Protected(o.before.Mine).Count()
}

func blocks(o option) bool {
	return o.rules.Blockades(o.before.Mine) == 0 && o.rules.Blockades(o.after.Mine) != 0
}

func unblocks(o option) bool {
	return o.rules.Blockades(o.before.Mine) != 0 && o.rules.Blockades(o.after.Mine) == 0
}

func holdsEnemy(o option) bool {
	return o.after.Theirs.Lowest() < o.rules.Blockades(o.after.Mine).Lowest()
}

func forward(o option) bool       { return o.way == senet.Forward || o.way == senet.FromHouse }
func backward(o option) bool      { return o.way == senet.Backward }
func hits(o option) bool          { return o.Hit && forward(o) }
func reaches26(o option) bool     { return o.To == senet.Happiness && forward(o) }
func bearsOff(o option) bool      { return o.To == senet.Off }
func movesRearmost(o option) bool { return o.From == o.before.Mine.Lowest() }
func movesForemost(o option) bool { return o.From == o.before.Mine.Highest() }

func rearmostIn(first, last senet.Square) test {
	return func(o option) bool { return senet.Span(first, last).Has(o.before.Mine.Lowest()) }
}

package main

import "github.com/senet/senet/senet"

// option is a legal move, with the boards before and after it as the mover sees them.
type option struct {
	senet.Move
	rules         senet.Rules
	throw         senet.Throw
	before, after senet.Position
	loss          float64
}

// test picks out some of a throw's moves.
type test func(option) bool

// advice prefers the moves that follow it to its rivals, which if nil are all the others.
type advice struct {
	text            string
	follows, rivals test
}

var usualAdvice = []advice{
	{"Make a pair", pairs, nil},
	{"Make a pair rather than swap", both(pairs, not(swaps)), both(swaps, not(pairs))},
	{"Keep a pair", not(unpairs), nil},
	{"Swap", swaps, nil},
	{"Make three in a row", blocks, nil},
	{"Make three in a row rather than a pair", blocks, pairs},
	{"Make three in a row ahead of an enemy piece", both(blocks, holdsEnemy), not(blocks)},
	{"Make three in a row with no enemy piece behind", both(blocks, not(holdsEnemy)), not(blocks)},
	{"Keep three in a row", not(unblocks), nil},
	{"Go to 26", reaches26, nil},
	{"Go to 26 with a piece still on 1 to 15", both(reaches26, rearmostIn(1, 15)), not(reaches26)},
	{"Go to 26 with every piece past 20", both(reaches26, rearmostIn(21, senet.Last)), not(reaches26)},
	{"Step from 26 to 28, 29 or 30", func(o option) bool { return o.To > senet.Water && o.To != senet.Off }, nil},
	{"Stay out of the water", func(o option) bool { return o.To != senet.Water }, nil},
	{"Bear off", bearsOff, nil},
	{"Bear off with a piece still on 1 to 15", both(bearsOff, rearmostIn(1, 15)), not(bearsOff)},
	{"Bear off with every piece past 20", both(bearsOff, rearmostIn(21, senet.Last)), not(bearsOff)},
	{"Bear off from 26 with a 5", both(rare, bearsOff), nil},
	{"Swap with a 4 or a 5", both(rare, swaps), nil},
	{"Move the rearmost piece with a 4 or a 5", both(rare, movesRearmost), nil},
	{"Move the rearmost piece", movesRearmost, nil},
	{"Move the foremost piece", func(o option) bool { return o.From == o.before.Mine.Highest() }, nil},
}

func both(a, b test) test { return func(o option) bool { return a(o) && b(o) } }
func not(a test) test     { return func(o option) bool { return !a(o) } }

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

func swaps(o option) bool         { return o.Hit }
func reaches26(o option) bool     { return o.To == senet.Happiness }
func bearsOff(o option) bool      { return o.To == senet.Off }
func rare(o option) bool          { return o.throw >= 4 }
func movesRearmost(o option) bool { return o.From == o.before.Mine.Lowest() }

func rearmostIn(first, last senet.Square) test {
	return func(o option) bool { return senet.Span(first, last).Has(o.before.Mine.Lowest()) }
}

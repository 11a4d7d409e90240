package senet

import "slices"

// Option is one setting of a rule set. The list of them drives parsing, spelling and so the
// fingerprint, and has what a help page or a dialog needs.
type Option struct {
	Name     string // as written before an equals sign, such as "water"
	Group    string // a heading that neighbouring options share
	Question string // what the setting decides, in a player's words
	Kind     OptionKind
	// Choices begins with standard's. One that is a list of numbers is only an example.
	Choices []Choice

	squares func(*Rules) *Bitboard // where a ListOfSquares is kept
	whole   func(Rules) Bitboard   // the list that is spelt "all", if one is
	barred  Bitboard               // squares that cannot be listed
	forms   []Option               // the ways to write it, if they have names of their own
	// agree settles two written values that are no contradiction. Without it, any two are one.
	agree func(a, b value) (both value, ok bool)
}

// OptionKind says what an Option's value is.
type OptionKind uint8

// The kinds.
const (
	OneChoice     OptionKind = iota // one of its Choices
	ListOfSquares                   // NAME=26+28, NAME=all or NAME=none
	ListOfThrows                    // NAME=1+4, NAME=none or NAME=default
	ListOfWeights                   // odds=5+10+10+5+1+1, or one of its Choices, which have other names too
)

// Choice is one value of an Option.
type Choice struct {
	Spelling string // as written in a rule set, such as "water=stay"
	Meaning  string // the answer to the option's Question

	value string // after the equals sign, which the spelling may do without
	flag  flags
	odds  weights // as Rules keeps them
}

// pick is the choice that is written NAME=value.
func pick(value string, flag flags, meaning string) Choice {
	return Choice{Meaning: meaning, value: value, flag: flag}
}

// lots is a choice of what is thrown.
func lots(value string, w weights, meaning string) Choice {
	return Choice{Meaning: meaning, value: value, odds: w ^ sticksWithFive}
}

// spelt gives a choice a word of its own.
func (c Choice) spelt(word string) Choice {
	c.Spelling = word
	return c
}

// toggle is the option that its name alone turns on, and NAME=no off.
func toggle(name string, flag flags, question, off, on string) Option {
	return Option{Name: name, Question: question, Choices: []Choice{pick("no", 0, off), pick("yes", flag, on).spelt(name)}}
}

func oneOf(name, question string, choices ...Choice) Option {
	return Option{Name: name, Question: question, Choices: choices}
}

// thrown is the one setting that is written under the name of any of its forms. It goes by the first.
func thrown(question string, forms ...Option) Option {
	o := Option{Name: forms[0].Name, Question: question, Kind: ListOfWeights, forms: group("", forms...)}
	for _, form := range o.forms {
		o.Choices = append(o.Choices, form.Choices...)
	}
	return o
}

// written returns the ways to write an option, each with one name.
func (o *Option) written() []Option {
	if o.forms != nil {
		return o.forms
	}
	return []Option{*o}
}

// Names returns what can stand before the option's equals sign: its Name, and any others.
func (o Option) Names() (names []string) {
	for _, form := range o.written() {
		names = append(names, form.Name)
	}
	return names
}

func group(heading string, members ...Option) []Option {
	for i := range members {
		members[i].Group = heading
		for j, c := range members[i].Choices {
			if c.Spelling == "" {
				members[i].Choices[j].Spelling = members[i].Name + "=" + c.value
			}
		}
	}
	return members
}

// options is in the order of a rule set's spelling, which names its folder. A new option
// may go anywhere, but these keep their order.
var options = slices.Concat(
	group("Setting up",
		oneOf("pieces", "How many pieces does each side have?",
			pick("5", 0, "Five"), pick("1", onePiece, "One"), pick("2", twoPieces, "Two"), pick("3", threePieces, "Three"),
			pick("4", fourPieces, "Four"), pick("6", sixPieces, "Six"), pick("7", sevenPieces, "Seven")),
		toggle("evens-first", evensFirst, "Where does the side that throws first start?", "On the odd squares", "On the even squares"),
	),
	group("Throwing",
		thrown("What is thrown?",
			oneOf("blank", "",
				lots("5", sticksWithFive, "Four sticks, and no painted side counts five"),
				lots("6", sticksWithSix, "Four sticks, and no painted side counts six")),
			oneOf("die", "",
				lots("6", dieOf(6), "A die, from 1 to 6"),
				lots("5", dieOf(5), "A die, from 1 to 5: a six is ignored"),
				lots("4", dieOf(4), "A die, from 1 to 4")),
			Option{Name: "odds", Kind: ListOfWeights, Choices: []Choice{
				lots("5+10+10+5+1+1", 0x01_01_05_0A_0A_05, "Other lots, with a weight for each throw from 1 up")}}),
		Option{Name: "again", Question: "Which throws earn another?", Kind: ListOfThrows, Choices: []Choice{
			pick("default", 0, "A 1, a 4 and any above 4"), pick("4+5", 0, "Those listed"), pick("none", 0, "None")}},
		toggle("lost-again", lostAgain, "Does such a throw earn another when no piece can use it?", "No, the turn ends", "Yes"),
		Option{Name: "lucky", Question: "On which squares does a forward move earn another throw?", Kind: ListOfSquares,
			squares: func(r *Rules) *Bitboard { return &r.lucky }, whole: Rules.enterable, barred: Water.Bit(),
			Choices: []Choice{pick("none", 0, "None"), pick("15+26", 0, "Those listed")}},
	),
	group("Meeting",
		Option{Name: "blockade", Question: "Whom do three pieces of one colour in a row stop?", agree: fewerBlockades, Choices: []Choice{
			pick("both", 0, "Both sides"),
			pick("enemy", enemyBlockade, "Only the other side").spelt("enemy-blockade"),
			pick("none", noBlockade, "Nobody").spelt("no-blockade")}},
		toggle("no-corners", noCorners, "Are 10 and 11, and 20 and 21, neighbours?", "Yes, the path runs round the corners", "No, pairs and blockades keep to one row"),
		oneOf("hit", "Where does a piece go that is landed on?",
			pick("swap", 0, "To the mover's square: the two swap"), pick("start", hitStart, "Back to the start, on the lowest empty square")),
		toggle("bump", bump, "Where does a piece go that is landed on at 28, 29 or 30?", "Where it would from any other square", "Into the water"),
	),
	group("When a throw has no forward move",
		toggle("backward", backward, "Must a piece go backward?", "No", "Yes, if one can"),
		oneOf("back-from", "What is the highest square that it can go backward from?",
			pick("26", 0, "26"), pick("25", backFrom25, "25"), pick("27", 0, "27, which is the same as 26"),
			pick("28", backFrom28, "28"), pick("29", backFrom29, "29"), pick("30", backFrom30, "30")),
		toggle("back-one", backOne, "How far back does it go?", "By the throw", "One square, whatever the throw"),
		toggle("back-no-swap", backNoSwap, "Can it swap with an enemy piece as it goes backward?", "Yes", "No, it needs an empty square"),
		toggle("back-ends-turn", backEndsTurn, "Can a backward move earn another throw?", "Yes, as a forward move does", "No, it ends the turn"),
		toggle("stuck-drowns", stuckDrowns, "With no move at all, does a piece on 28, 29 or 30 fall in the water?", "No, the throw is lost", "Yes, and the turn ends"),
	),
	group("Safety",
		Option{Name: "safe", Question: "On which squares can a piece never be swapped?", Kind: ListOfSquares,
			squares: func(r *Rules) *Bitboard { return &r.safe },
			agree:   func(a, b value) (value, bool) { return a | b, true },
			Choices: []Choice{pick("none", 0, "None"), pick("26+28+29+30", 0, "Those listed")}},
		Option{Name: "exposed", Question: "On which squares does a neighbour not protect a piece?", Kind: ListOfSquares,
			squares: func(r *Rules) *Bitboard { return &r.exposed }, whole: Rules.guardable,
			Choices: []Choice{pick("none", 0, "None"), pick("28+29+30", 0, "Those listed"), pick("all", 0, "All: there is no protection")}},
	),
	group("The last squares",
		toggle("pass26", pass26, "Must every piece land on 26?", "Yes", "No, it may be passed"),
		toggle("last-steps", lastSteps, "Can a piece on 28 or 29 move forward on the board?", "No, it can only bear off", "Yes"),
		oneOf("exit", "How does a piece bear off?",
			pick("exact", 0, "With the exact throw that takes it one past 30"),
			pick("30-any", exit30Any, "With the exact throw, or with any throw from 30"),
			pick("any", exitAny, "With any throw that takes it past 30"),
			pick("on-30", exitOn30, "By landing exactly on 30")),
		oneOf("home", "Must a side's other pieces have come some way before one bears off?",
			pick("none", 0, "No"), pick("11", home11, "All must have left the first row"), pick("21", home21, "All must be in the last row")),
		toggle("must-leave", mustLeave, "Can a piece wait on 28, 29 or 30?", "Yes", "No, it falls in the water unless its side's next throw moves it"),
	),
	group("The water",
		toggle("water-ends-turn", waterEndsTurn, "Can a move into the water earn another throw?", "Yes, as any other move does", "No, it ends the turn"),
		oneOf("water", "What happens to a piece that falls in the water on 27?",
			pick("15", 0, "It is put on 15, or the nearest empty square below"),
			pick("start", waterStart, "It is put on the lowest empty square"),
			pick("15-only", water15Only, "It is put on 15, and cannot fall in while that is taken"),
			pick("stay", waterStay, "It stays there, and holds up its side until it leaves with a 4 or goes to 15")),
	),
)

// fewerBlockades accepts enemy-blockade beside no-blockade, where it has no effect.
func fewerBlockades(a, b value) (value, bool) { return value(noBlockade), a != 0 && b != 0 }

// Options returns every option of the games with swaps. Bell's game takes none.
func Options() []Option {
	all := slices.Clone(options)
	for i := range all {
		all[i].Choices = slices.Clone(all[i].Choices)
	}
	return all
}

// Name is a rule set that has a name.
type Name struct {
	Name    string
	Options string // what it adds to standard
	Origin  string // where it comes from
}

var names = []Name{
	{"standard", "", "One modern account, with our choices where it is silent. No rule sheet that we have read has exactly these rules"},
	{"common", "enemy-blockade,backward,safe=15+26+28+29", "What web games and leaflets most often come near"},
	{"kendall", "pieces=7,evens-first,no-blockade,bump,backward,stuck-drowns,exit=30-any,water=stay",
		"Timothy Kendall (1978), in Damian Walker's transcription as github.com/mwo-dk/bragd reports it"},
	{"jequier", "evens-first,blank=6,enemy-blockade,backward,back-from=29,safe=26+28+29,pass26,last-steps,exit=on-30,home=21,water=start",
		"The rules credited to Gustave Jéquier, as boxed sets and github.com/jessevdp/senet have them"},
	{"seven", "pieces=7", "The standard rules with seven pieces a side: Kendall's layout, but not his game"},
	{"bell", "", "R. C. Bell's game of capture, which takes no options"},
}

// Names returns the named rule sets on the thirty squares.
func Names() []Name { return slices.Clone(names) }

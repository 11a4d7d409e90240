package guide

import (
	"fmt"
	"slices"

	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// race writes the rule sheet of a game with swaps. Each method is one paragraph, which is
// empty where the options leave nothing to say.
type race struct{ senet.Rules }

func (r race) guide() Guide {
	rules := []Rule{
		{"Aim", "Be the first to bring all your pieces off the board."},
		{"Start", layout(r.Rules) + " The sides take turns, cones first."},
		throwing(r.Rules, r.again()),
		{"Lucky squares", r.lucky()},
		{"Moving", "Move one piece forward by the throw, never onto your own. You must move if you can."},
		{"No move forward", sentences(r.backward(), r.drowning(), r.lost())},
		{either(r.Restarts(), "Hits", "Swaps"), r.swaps()},
		{"Protection", r.protection()},
		{"Blockades", r.blockades()},
		{"Bearing off", r.bearingOff()},
		{"No waiting at the end", r.leaving()},
		{"In the water", r.staying()},
	}
	return Guide{Rules: slices.DeleteFunc(rules, func(rule Rule) bool { return rule.Text == "" }), Marks: r.marks()}
}

func (r race) on(option string) bool { return r.Setting(option) == "yes" }

// stays reports whether a piece rests in the water.
func (r race) stays() bool { return r.Squares().Has(senet.Water) }

func (r race) anyAgain() bool { return throwsAgain(r.Rules) != nil }

func (r race) protects() bool { return r.Setting("exposed") != "all" }

func (r race) blocks() bool { return r.Setting("blockade") != "none" }

// beyondWater returns the squares after the water on which a piece can rest.
func (r race) beyondWater() senet.Bitboard {
	return r.Squares() & senet.Span(senet.Water+1, senet.Last)
}

func (r race) again() string {
	if !r.anyAgain() {
		return "No throw earns another" + when(r.Lucky() != 0, " by its number") + "."
	}
	return "After moving with a " + usertext.List(throwsAgain(r.Rules)) + ", throw again."
}

func (r race) lucky() string {
	return when(r.Lucky() != 0, "End a forward move on "+anyOf(r.Lucky())+", and throw again whatever you threw. No other way of getting there counts.")
}

func (r race) backward() string {
	if !r.Backward() {
		return ""
	}
	return sentences(
		fmt.Sprintf("If you can, you must move a piece on %s or below backward %s, no further than square 1.",
			r.Setting("back-from"), either(r.on("back-one"), "one square, whatever the throw", "by the throw")),
		either(r.on("back-no-swap"), "It needs an empty square.", "It lands and "+either(r.Restarts(), "hits", "swaps")+" as it would going forward."),
		when(r.blocks() && !r.on("back-one"), "Blockades stop it too."),
		when(r.anyAgain(), either(r.on("back-ends-turn"), "That ends your turn, whatever you threw.", "It earns another throw as a forward move does"+when(r.Lucky() != 0, ", by its number")+".")),
	)
}

func (r race) drowning() string {
	return when(r.on("stuck-drowns"), fmt.Sprintf("If %syou have a piece on %s%s, you must put one of those in the water, and your turn ends.",
		when(r.Backward(), "none can go backward and "), anyOf(r.beyondWater()), when(r.Setting("water") == "15-only", ", and 15 is empty")))
}

func (r race) lost() string {
	lost := either(r.Backward() || r.on("stuck-drowns"), "With no move at all, the", "The") + " throw is lost"
	if r.on("lost-again") {
		return lost + ", but a " + usertext.List(throwsAgain(r.Rules)) + " still earns another."
	}
	return lost + " and your turn ends" + when(r.anyAgain(), ", whatever you threw") + "."
}

func (r race) swaps() string {
	full := when(r.full() != "", ", unless "+r.full()+" is taken")
	return sentences(
		"Land on an enemy piece and "+either(r.Restarts(), "it goes back to the start, on the lowest square that is then empty.", "the two change places."),
		when(r.on("bump"), fmt.Sprintf("One that you land on at %s falls in the water instead%s.", anyOf(r.beyondWater()&^r.Safe()), full)),
		when(r.Safe() != 0, "You can never land on an enemy piece on "+anyOf(r.Safe())+"."),
	)
}

func (r race) corners() string {
	return either(r.on("no-corners"), ", but not round a corner of the path", ", even round a corner of the path")
}

func (r race) protection() string {
	if !r.protects() {
		return "There is none: a piece beside one of its own colour can be " + either(r.Restarts(), "hit", "swapped") + " like any other."
	}
	return sentences(
		"You cannot land on an enemy piece that has one of its own colour on the square before or after it"+r.corners()+".",
		when(r.Exposed() != 0, "A piece on "+anyOf(r.Exposed())+" has no such protection, though it gives it."),
	)
}

func (r race) blockades() string {
	switch {
	case !r.blocks():
		return "There are none: a piece may jump over any others."
	case r.Setting("blockade") == "enemy":
		return "Three enemy pieces in a row make a blockade" + r.corners() + ". You may not jump over all three, even to bear off. Your own three do not stop you."
	}
	return "Three pieces of one colour in a row make a blockade" + r.corners() + ". No piece of either colour may jump over all three, even to bear off."
}

func (r race) bearingOff() string {
	return sentences(
		map[string]string{
			"exact":  "A piece leaves the board with the exact throw that takes it one square past 30.",
			"30-any": "A piece leaves the board with the exact throw that takes it one square past 30, or with any throw from 30.",
			"any":    "A piece leaves the board with any throw that takes it past 30.",
			"on-30":  "A piece leaves the board by landing exactly on 30.",
		}[r.Setting("exit")],
		when(r.on("pass26"), "It need not stop on 26 first."),
		when(r.Home() > 1, fmt.Sprintf("None may leave while you have a piece below %d.", r.Home())),
	)
}

func (r race) leaving() string {
	return when(r.MustLeave(), sentences(
		"A piece on "+anyOf(r.beyondWater())+" must move with your very next throw, even a lost or an extra one. If it does not, it falls in the water, the lowest first.",
		when(r.full() != "", "It stays where it is while "+r.full()+" is taken."),
		"That does not change who throws next.",
	))
}

// full returns the square that must be empty for the water to take a piece, if there is one.
func (r race) full() string {
	return map[string]string{"15-only": "15", "stay": "27"}[r.Setting("water")]
}

func (r race) staying() string {
	if !r.stays() {
		return ""
	}
	inWater := senet.Position{Mine: senet.Water.Bit()}
	var rescue senet.Throw
	for _, chance := range r.Chances() {
		if r.AppendMovesBy(nil, senet.FromWater, inWater, chance.Throw)[0].To == senet.Off {
			rescue = chance.Throw
		}
	}
	return sentences(
		"While you have a piece on 27, none of your others moves.",
		fmt.Sprintf("A %d bears it off%s%s.", rescue, when(r.Home() > 1, " wherever they are"), when(r.ThrowsAgain(rescue), ", and you throw again")),
		"After any other throw, put it on 15 if that is empty, or choose to wait; either ends your turn.",
		when(r.blocks(), "No blockade holds it in, but it can be part of one."),
		when(r.protects(), "It protects its neighbours, but is never protected."),
		"An enemy piece that "+either(r.on("stuck-drowns"), "lands there, or is put there for want of a move,", "lands there")+either(r.Restarts(), " sends it to the start.", " swaps with it."),
	)
}

// marks leaves out a square that is like any other under these rules.
func (r race) marks() (marks []Mark) {
	add := func(square senet.Square, sign Sign, name, meaning string) {
		safe := when(r.Safe().Has(square), "Safe from "+either(r.Restarts(), "hits.", "swaps."))
		if meaning = sentences(meaning, safe, when(r.Lucky().Has(square), "A forward move to here earns another throw.")); meaning != "" {
			marks = append(marks, Mark{int(square), sign, name, meaning})
		}
	}
	add(senet.Rebirth, Ankh, "House of Rebirth", when(r.Setting("water") != "start", "A piece from the water returns here."))
	add(senet.Happiness, Nefer, "House of Happiness", when(!r.on("pass26"), "Every piece must land here before it goes further. "+onward(r.Rules, senet.Happiness)))
	add(senet.Water, Waves, "House of Water", r.water())
	for i, name := range []string{"House of Three Truths", "House of Re-Atoum", "House of Horus"} {
		square := senet.Water + 1 + senet.Square(i)
		switch off := prospectsOf(r.Rules, square).off; {
		case square == r.Exit():
			add(square, Sun, name, "A piece that lands here is off the board. None goes further.")
		case square == senet.Last && len(off) > 1:
			add(square, Sun, name, onward(r.Rules, square))
		default:
			add(square, [...]Sign{1: OneStroke, 2: TwoStrokes, 3: ThreeStrokes}[off[0]], name, onward(r.Rules, square))
		}
	}
	return marks
}

func (r race) water() string {
	if r.stays() {
		return "A piece that falls in stays here, and the move that puts your own piece here ends your turn."
	}
	return "A piece that lands here falls in, and goes straight back to " + map[string]string{
		"15":      "15 or, if that is taken, to the nearest empty square before it.",
		"start":   "the lowest empty square of the board.",
		"15-only": "15. While 15 is taken, no piece may land here.",
	}[r.Setting("water")] + when(r.anyAgain(), either(r.on("water-ends-turn"), " Landing here ends your turn, whatever you threw.", " Landing here earns another throw as any move does."))
}

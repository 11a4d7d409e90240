package guide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// when returns words if they apply, and otherwise none.
func when(applies bool, words string) string { return either(applies, words, "") }

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// every joins items as "a, b and c".
func every[T any](items []T) string { return strings.Replace(usertext.List(items), " or ", " and ", 1) }

// runs names some squares, with four or more in a row as "3 to 9".
func runs(set senet.Bitboard) (names []string) {
	for set != 0 {
		first, last := set.Lowest(), set.Lowest()
		for last < senet.Last && set.Has(last+1) {
			last++
		}
		if last-first < 3 {
			last = first
		}
		names = append(names, fmt.Sprint(first)+when(last > first, fmt.Sprint(" to ", last)))
		set &^= senet.Span(first, last)
	}
	return names
}

func anyOf(set senet.Bitboard) string { return usertext.List(runs(set)) }

func layout(rules senet.Rules) string {
	start := rules.Start()
	return fmt.Sprintf("Cones start on %s, and spools on %s. Both follow the numbers.", every(runs(start.Mine)), every(runs(start.Theirs)))
}

// throwsAgain returns the throws that earn another.
func throwsAgain(rules senet.Rules) (throws []senet.Throw) {
	for _, chance := range rules.Chances() {
		if rules.ThrowsAgain(chance.Throw) {
			throws = append(throws, chance.Throw)
		}
	}
	return throws
}

// prospects are the throws that take a piece forward from a square when nothing is in its way.
type prospects struct {
	off, on, water []senet.Throw
	throws         int // how many there are
}

func prospectsOf(rules senet.Rules, square senet.Square) (p prospects) {
	alone := senet.Position{Mine: square.Bit()}
	for _, chance := range rules.Chances() {
		p.throws++
		for _, m := range rules.AppendMovesBy(rules.AppendMovesBy(nil, senet.FromHouse, alone, chance.Throw), senet.Forward, alone, chance.Throw) {
			switch {
			case m.To == senet.Off:
				p.off = append(p.off, chance.Throw)
			case m.To == senet.Water && rules.HasWater():
				p.water = append(p.water, chance.Throw)
			default:
				p.on = append(p.on, chance.Throw)
			}
		}
	}
	return p
}

// onward says what each throw does with a piece on one of the last squares.
func onward(rules senet.Rules, square senet.Square) string {
	p := prospectsOf(rules, square)
	switch {
	case len(p.off) == p.throws:
		return "Any throw bears a piece off from here."
	case len(p.off) == 1 && p.on == nil:
		return fmt.Sprintf("A piece goes forward from here only to bear off, with exactly a %d.", p.off[0])
	case p.on == nil:
		return fmt.Sprintf("A piece goes forward from here only to bear off, with a %s.", usertext.List(p.off))
	}
	return "From here a " + usertext.List(p.on) + " moves a piece on" +
		when(p.water != nil, ", a "+usertext.List(p.water)+" drops it in the water") +
		", and " + either(p.off != nil, "a "+usertext.List(p.off), "no throw") + " bears it off."
}

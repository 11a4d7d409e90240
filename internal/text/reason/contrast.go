package reason

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// Contrast names the better of two moves with what it has over the worse: its merits that the
// worse lacks, and the faults that it avoids. s is the state after their throw. It is empty if
// no fact tells them apart so.
func Contrast(s game.State, better, worse game.Action) string {
	board := s.(game.Senet)
	factsOf := func(action game.Action) []fact {
		c := newChange(board.Game, board.Position, board.Throw, action.Move)
		return append(c.facts(), c.haven()...)
	}
	good, bad := factsOf(better), factsOf(worse)
	merits, faults := beyond(good, bad, 1), beyond(bad, good, -1)
	for i, f := range faults {
		if f.kind == hasNotLeft { // which is a clause of its own
			faults[i].words = "lets a piece fall in the water"
		}
	}
	switch {
	case merits != nil && faults != nil:
		return fmt.Sprintf("%s (%s), while %s %s", better, inWords(merits), worse, inWords(faults))
	case merits != nil:
		return fmt.Sprintf("%s (%s), unlike %s", better, inWords(merits), worse)
	case faults != nil:
		return fmt.Sprintf("%s, as %s %s", better, worse, inWords(faults))
	}
	return ""
}

// beyond returns the facts whose worth has a sign, unless the others have as much of their kind.
func beyond(facts, others []fact, sign int) (kept []fact) {
	for _, f := range facts {
		matched := func(other fact) bool { return other.kind == f.kind && sign*other.worth >= sign*f.worth }
		if sign*f.worth > 0 && !slices.ContainsFunc(others, matched) {
			kept = append(kept, f)
		}
	}
	return kept
}

// haven describes a square that is worth reaching, which says little until another move does not.
func (c change) haven() []fact {
	switch to := c.move.To; {
	case c.move == senet.Pass || to == senet.Off || to < c.move.From || c.falls(c.move):
	case to == senet.Happiness && c.rules.HasWater() && c.rules.Setting("pass26") == "no":
		return []fact{merit("reaches %d, where every piece must stop").detailed(to)}
	case c.rules.Safe().Has(to) && !c.rules.Safe().Has(c.move.From):
		return []fact{merit("reaches a safe square")}
	}
	return nil
}

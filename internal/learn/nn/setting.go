package nn

import (
	"slices"

	"github.com/senet/senet/senet"
)

// knownChoices are the options' values that have an input each. Stored networks depend on this
// list, so a new option is not added to it without a new format version.
var knownChoices = [...]string{
	"blank=6", "lost-again", "enemy-blockade", "no-blockade", "no-corners", "bump",
	"backward", "back-from=25", "back-from=28", "back-from=29", "back-from=30", "back-one", "back-no-swap", "back-ends-turn", "stuck-drowns",
	"pass26", "last-steps", "exit=30-any", "exit=any", "exit=on-30", "home=11", "home=21", "water=start", "water=15-only", "water=stay",
}

// A list of squares has an input for each of keySquares, and one for how many others it holds.
var (
	keySquares = [...]senet.Square{senet.Rebirth, senet.Happiness, 28, 29, 30}
	listSizes  = [...]int{1, 3, 8, 20} // the least of each class
)

// The inputs that depend on the rules alone.
const (
	againFeatures   = choiceFeatures + len(knownChoices) // a throw that differs from standard's in throwing again
	safeFeatures    = againFeatures + throws
	exposedFeatures = safeFeatures + listFeatures
	listFeatures    = len(keySquares) + len(listSizes)

	// WideFeatures is the number of a wide network's inputs.
	WideFeatures = exposedFeatures + listFeatures
)

// Setting is a rule set as a network is told of it.
type Setting struct {
	Rules    senet.Rules
	features []uint16
}

// NewSetting works out the inputs that every position under these rules has.
func NewSetting(rules senet.Rules) *Setting {
	s := &Setting{Rules: rules}
	add := func(feature int, when bool) {
		if when {
			s.features = append(s.features, uint16(feature))
		}
	}
	for _, choice := range rules.Choices() {
		i := slices.Index(knownChoices[:], choice.Spelling)
		add(choiceFeatures+i, i >= 0)
	}
	var standard senet.Rules
	for i, chance := range rules.Chances() {
		add(againFeatures+i, rules.ThrowsAgain(chance.Throw) != standard.ThrowsAgain(standard.Chances()[i].Throw))
	}
	addList := func(origin int, list senet.Bitboard) {
		for i, square := range keySquares {
			add(origin+i, list.Has(square))
		}
		class, _ := slices.BinarySearch(listSizes[:], (list&^senet.BitboardOf(keySquares[:]...)).Count()+1)
		add(origin+len(keySquares)+class-1, class > 0)
	}
	addList(safeFeatures, rules.Movement().Safe())
	addList(exposedFeatures, rules.Exposed())
	return s
}

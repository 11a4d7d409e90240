package nn

import (
	"slices"

	"github.com/senet/senet/senet"
)

// knownChoices are the options' values that have an input each in the group "choices". A new
// option has a group of its own.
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

// A throw that is not of sticks has an input for the class of its odds, with one for never.
var oddsClasses = [...]float64{0.001, 0.06, 0.12, 0.18, 0.23, 0.3} // the least of each class

// The inputs that depend on the rules alone.
const (
	againFeatures   = choiceFeatures + len(knownChoices) // a throw that differs from standard's in throwing again
	safeFeatures    = againFeatures + throws
	exposedFeatures = safeFeatures + listFeatures
	listFeatures    = len(keySquares) + len(listSizes)

	oddsFeatures         = sixthAgainFeature + 1 // which a sixth throw has if it does not throw again
	luckyFeatures        = oddsFeatures + senet.MaxThrow*(len(oddsClasses)+1)
	hitStartFeature      = luckyFeatures + listFeatures
	mustLeaveFeature     = hitStartFeature + 1
	waterEndsTurnFeature = mustLeaveFeature + 1

	// AllFeatures is the most inputs that a network has.
	AllFeatures = waterEndsTurnFeature + 1

	mostSettingFeatures = firstWideFeatures - choiceFeatures + AllFeatures - sixthAgainFeature
)

// Setting is a rule set as a network is told of it.
type Setting struct {
	Rules    senet.Rules
	chances  []senet.Chance
	features []uint16
	needs    int // a network with so many inputs has all those that its positions can have
}

// anyGame is the Setting of a portable network, whatever it plays.
var anyGame = &Setting{chances: []senet.Chance{{Throw: 1}, {Throw: 2}, {Throw: 3}, {Throw: 4}, {Throw: 5}, {Throw: 6}}}

// advancers returns the pieces that can use a throw to go forward. For anyGame it is a fixed guess: a piece
// can go as far as 26, unless one of its own is there, or an enemy next to another.
func (s *Setting) advancers(p senet.Position, t senet.Throw) senet.Bitboard {
	if s == anyGame {
		refused := p.Mine | p.Theirs&(p.Theirs<<1|p.Theirs>>1)
		return p.Mine & (senet.Span(1, senet.Happiness) &^ refused >> t)
	}
	if movers, step := s.Rules.Movers(p, t); step > 0 {
		return movers
	}
	return 0
}

// NewSetting works out the inputs that every position under these rules has.
func NewSetting(rules senet.Rules) *Setting {
	s := &Setting{Rules: rules, chances: rules.Chances()}
	add := func(feature int, when bool) {
		if when {
			s.features, s.needs = append(s.features, uint16(feature)), max(s.needs, feature+1)
		}
	}
	for _, choice := range rules.Choices() {
		i := slices.Index(knownChoices[:], choice.Spelling)
		add(choiceFeatures+i, i >= 0)
	}
	var standard senet.Rules
	for i, chance := range s.chances[:min(throws, len(s.chances))] {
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

	add(sixthAgainFeature, len(s.chances) > throws && !rules.ThrowsAgain(senet.MaxThrow))
	for t := range senet.MaxThrow {
		class, _ := slices.BinarySearch(oddsClasses[:], float64(rules.Weight(senet.Throw(t+1)))/float64(s.chances[0].Total))
		add(oddsFeatures+t*(len(oddsClasses)+1)+class, rules.Lots() != senet.Sticks)
	}
	addList(luckyFeatures, rules.Lucky())
	add(hitStartFeature, rules.Restarts())
	add(mustLeaveFeature, rules.MustLeave())
	add(waterEndsTurnFeature, rules.Setting("water-ends-turn") == "yes")
	return s
}

package nn

import (
	"slices"

	"github.com/senet/senet/senet"
)

// A wide network has further inputs, after the others, for what the options change. They say
// what the rules allow in the position, and not which option allows it, so that what is learnt
// under one rule set carries over to another.
const (
	allSquares = int(senet.Last)
	throws     = 5 // a sixth has inputs of its own

	// A piece, by whether it can be swapped, is protected or is safe.
	shelterFeatures = Features
	// The rear piece of a blockade that stops the enemy.
	wallFeatures = shelterFeatures + 2*3*allSquares
	// A piece that goes backward, by the common throw.
	retreatFeatures = wallFeatures + 2*allSquares
	// A side's throw, by its use, unless that is only to go forward as far as 26.
	useFeatures = retreatFeatures + 2*commonKinds*allSquares
	// How many of a side's pieces keep it from bearing off, where some can.
	strayFeatures = useFeatures + 2*throws*uses
	// See Setting.
	choiceFeatures = strayFeatures + 2*(mostPieces+1)

	// firstWideFeatures is the fewest that a wide network has.
	firstWideFeatures = exposedFeatures + listFeatures

	// A side's sixth throw, by its use.
	sixthUseFeatures = firstWideFeatures
	// A side's throw that can end on a lucky square.
	luckyThrowFeatures = sixthUseFeatures + 2*uses
	// See Setting.
	sixthAgainFeature = luckyThrowFeatures + 2*senet.MaxThrow

	mostActiveWide = mostActive + 2*mostPieces*(2+commonKinds) + 2*(2*senet.MaxThrow+1) + mostSettingFeatures
)

// A throw that goes forward has a sum of these for its use.
const (
	useOff = 1 << iota
	useWater
	useQuiet    // a move that goes no further than 26
	useHouse    // a move to an empty square past the water
	useHouseHit // one to an enemy's there, which hides useHouse
)

// Any other throw has one of these.
const (
	useBack = useHouse + useHouseHit + iota
	useBackHit
	useFromWater
	useDrown
	useLost
	uses
)

// appendWideFeatures appends the further features of a position whose game is not over, as far as a
// network with so many inputs has them.
func appendWideFeatures(features []uint16, s *Setting, p senet.Position, inputs int) []uint16 {
	features = appendWideSide(features, s, p, 0)
	features = appendWideSide(features, s, p.Passed(), 1)
	if features = append(features, s.features...); s.needs > inputs {
		features = slices.DeleteFunc(features, func(feature uint16) bool { return int(feature) >= inputs })
	}
	return features
}

func appendWideSide(features []uint16, s *Setting, p senet.Position, side int) []uint16 {
	rules := s.Rules
	safe := p.Mine & rules.Safe()
	protected := rules.Protected(p.Mine) &^ safe
	for shelter, pieces := range [...]senet.Bitboard{p.Mine &^ safe &^ protected, protected, safe} {
		features = appendSquares(features, shelterFeatures+(3*side+shelter)*allSquares-1, pieces)
	}
	features = appendSquares(features, wallFeatures+side*allSquares-1, rules.Blockades(p.Mine))
	for kind, chance := range s.chances {
		movers, step := rules.Movers(p, chance.Throw)
		if use := useOf(rules, p, movers, step); use != useQuiet && kind < throws {
			features = append(features, uint16(useFeatures+(throws*side+kind)*uses+use))
		} else if use != useQuiet {
			features = append(features, uint16(sixthUseFeatures+side*uses+use))
		}
		if step > 0 && movers<<step&rules.Lucky() != 0 {
			features = append(features, uint16(luckyThrowFeatures+side*senet.MaxThrow+kind))
		}
		if step < 0 && kind < commonKinds {
			features = appendSquares(features, retreatFeatures+(commonKinds*side+kind)*allSquares-1, movers)
		}
	}
	if home := rules.Home(); home > 1 {
		features = append(features, uint16(strayFeatures+side*(mostPieces+1)+(p.Mine&(home.Bit()-1)).Count()))
	}
	return features
}

// useOf returns a throw's use, given what Rules.Movers says of it.
func useOf(rules senet.Rules, p senet.Position, movers senet.Bitboard, step int) (use int) {
	switch {
	case movers == 0:
		return useLost
	case step == 0 && movers.Has(senet.Water):
		return useFromWater
	case step == 0:
		return useDrown
	case step < 0 && movers>>-step&p.Theirs != 0:
		return useBackHit
	case step < 0:
		return useBack
	}
	landings := uint64(movers) << step // which can be past the board
	houses := landings & uint64(senet.Span(senet.Water+1, rules.Exit()-1))
	if landings>>rules.Exit() != 0 {
		use += useOff
	}
	if landings>>senet.Water&1 != 0 {
		use += useWater
	}
	if landings&uint64(senet.Span(1, senet.Happiness)) != 0 {
		use += useQuiet
	}
	if houses&uint64(p.Theirs) != 0 {
		use += useHouseHit
	} else if houses != 0 {
		use += useHouse
	}
	return use
}

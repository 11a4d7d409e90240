package family

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/senet"
)

// HeldOut reports whether a rule set is among the one in eight that training never draws.
func HeldOut(rules senet.Rules) bool { return rules.Fingerprint()%8 == 0 }

// ForTraining draws a rule set for the general network to learn from. Some are a leaflet's few
// changes to a named game, and some are far from any. Most have four pieces a side or five,
// since longer games give more lessons each. It has only the choices that the network can be told of.
//
// A checkpoint keeps the seeds of its rule sets, so what a seed gives with given choices can never change.
func ForTraining(random *rand.Rand, told func(senet.Choice) bool) senet.Rules {
	options := optionsAmong(told)
	pick := func(among ...int) int { return among[random.IntN(len(among))] }
	for {
		given, oneIn := []string{fmt.Sprint("pieces=", pick(3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 7, 7))}, pick(2, 3, 3, 6)
		if named := []string{"standard", "common", "kendall", "jequier"}; random.IntN(5) == 0 {
			given, oneIn = append(given, named[random.IntN(len(named))]), 10
		}
		if rules := draw(random, options, oneIn, given); !HeldOut(rules) {
			return rules
		}
	}
}

// ForTesting is Rules among those that are HeldOut.
func ForTesting(random *rand.Rand, given ...string) senet.Rules {
	for {
		if rules := Rules(random, given...); HeldOut(rules) {
			return rules
		}
	}
}

// optionsAmong returns the options with only some of their choices beside standard's, and none that has no others.
func optionsAmong(keep func(senet.Choice) bool) (options []senet.Option) {
	for _, option := range senet.Options() {
		others := slices.DeleteFunc(option.Choices[1:], func(c senet.Choice) bool { return !keep(c) })
		if option.Choices = option.Choices[:1+len(others)]; len(others) > 0 {
			options = append(options, option)
		}
	}
	return options
}

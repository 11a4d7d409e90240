package family

import (
	"fmt"
	"math/rand/v2"

	"github.com/senet/senet/senet"
)

// HeldOut reports whether a rule set is among the one in eight that training never draws.
func HeldOut(rules senet.Rules) bool { return rules.Fingerprint()%8 == 0 }

// ForTraining draws a rule set for the general network to learn from. Some are a leaflet's few
// changes to a named game, and some are far from any. Most have four pieces a side or five,
// since longer games give more lessons each.
func ForTraining(random *rand.Rand) senet.Rules {
	pick := func(among ...int) int { return among[random.IntN(len(among))] }
	for {
		given, oneIn := []string{fmt.Sprint("pieces=", pick(3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 7, 7))}, pick(2, 3, 3, 6)
		if named := []string{"standard", "common", "kendall", "jequier"}; random.IntN(5) == 0 {
			given, oneIn = append(given, named[random.IntN(len(named))]), 10
		}
		if rules := draw(random, oneIn, given); !HeldOut(rules) {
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

package compiled

import (
	"errors"
	"fmt"

	"github.com/senet/senet/senet"
)

// Under very uneven odds, or where a side hardly ever loses the turn, play goes through the same few positions
// many times, anywhere in a table. Their rounding then adds up where no sample of games finds it. These bounds,
// each one in so many throws, are where comparison with double precision shows that to begin.
const (
	commonest       = 2
	rarestNeeded    = 32 // of the throws up to longestNeeded, which the last squares wait for
	rarestPass      = 16 // of those that end a turn, all together
	rarestLuckyPass = 4  // the same, where lost throws and lucky squares both keep the turn

	longestNeeded senet.Throw = 4
)

// Check returns why the kernels cannot take a rule set, if they cannot.
func Check(rules senet.Rules) error {
	if rules.MustLeave() {
		return errors.New("the fast solver cannot take must-leave") // the row that a move leads to would differ from lane to lane
	}
	const inexact = "the fast solver would not be exact, as "
	chances, passing := rules.Chances(), 0
	total := int(chances[0].Total)
	for _, chance := range chances {
		switch weight := int(chance.Weight); {
		case weight*commonest > total:
			return fmt.Errorf(inexact+"a %d comes more often than once in %d", chance.Throw, commonest)
		case weight*rarestNeeded < total && chance.Throw <= longestNeeded:
			return fmt.Errorf(inexact+"a %d comes less often than once in %d", chance.Throw, rarestNeeded)
		case !rules.ThrowsAgain(chance.Throw):
			passing += weight
		}
	}
	rarest, squares, unlucky := rarestPass, 1, 1
	if rules.Lucky() != 0 && rules.Setting("lost-again") == "yes" {
		rarest, squares, unlucky = rarestLuckyPass, rules.Squares().Count(), (rules.Squares() &^ rules.Lucky()).Count()
	}
	if passing*unlucky*rarest < total*squares {
		return fmt.Errorf(inexact+"fewer than one throw in %d ends a turn", rarest)
	}
	return nil
}

package guide

import (
	"fmt"

	"github.com/senet/senet/senet"
)

// throwing returns the paragraph on what is thrown, which goes on with some more words.
func throwing(rules senet.Rules, more string) Rule {
	switch rules.Lots() {
	case senet.Sticks:
		return Rule{"Sticks", sentences(sticks(rules), more)}
	case senet.Die:
		return Rule{"The die", sentences(die(rules.Reach()), more)}
	default:
		return Rule{"The lots", sentences("Throw the lots. They give "+odds(rules)+".", more)}
	}
}

// sticks says what each number of marked sides counts for.
func sticks(rules senet.Rules) string {
	var counts []senet.Throw
	for marked := range 5 {
		counts = append(counts, rules.ThrowOf(1<<marked-1))
	}
	return fmt.Sprintf("Throw the four sticks. One, two, three or four marked sides up count %s; none counts %d.", every(counts[1:]), counts[0])
}

func die(faces senet.Throw) string {
	return fmt.Sprintf("Throw the die, which counts 1 to %d.", faces) + when(faces < senet.MaxThrow, " If it shows anything else, that is no throw: throw it afresh.")
}

// odds says how often each throw comes, as in "1, 2, 3 and 4, which in 8 throws come about 1, 3, 3 and 1 times".
func odds(rules senet.Rules) string {
	var throws, weights []int
	chances := rules.Chances()
	for _, chance := range chances {
		throws, weights = append(throws, int(chance.Throw)), append(weights, int(chance.Weight))
	}
	return fmt.Sprintf("%s, which in %d throws come about %s times", every(throws), chances[0].Total, every(weights))
}

// Package family draws rule sets and positions at random, so that tests, benchmarks and
// training cover the whole family of rules. It knows the options only from senet.Options.
package family

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/senet/senet/senet"
)

// Rules draws a rule set in which about one option in three is not standard's. Options
// that are given as written, such as "pieces=4" or "backward=no", hold in it.
func Rules(random *rand.Rand, given ...string) senet.Rules {
	return draw(random, senet.Options(), 3, given)
}

func draw(random *rand.Rand, options []senet.Option, oneIn int, given []string) senet.Rules {
	if _, err := senet.ParseRules(strings.Join(given, ",")); err != nil {
		panic(err)
	}
	words := slices.Clone(given)
	for _, option := range options {
		if random.IntN(oneIn) != 0 || strings.HasPrefix(option.Name, "back-") && random.IntN(3) != 0 { // each implies backward
			continue
		}
		tried := slices.Concat(words, []string{value(random, option)})
		if _, err := senet.ParseRules(strings.Join(tried, ",")); err == nil {
			words = tried
		}
	}
	rules, _ := senet.ParseRules(strings.Join(words, ","))
	return rules
}

func value(random *rand.Rand, option senet.Option) string {
	if option.Kind == senet.OneChoice || option.Kind == senet.ListOfWeights || random.IntN(3) == 0 {
		spelling := option.Choices[1+random.IntN(len(option.Choices)-1)].Spelling
		if name, example, _ := strings.Cut(spelling, "="); option.Kind == senet.ListOfWeights && strings.Contains(example, "+") {
			return name + "=" + weights(random)
		}
		return spelling
	}
	numbers := []int{1, 2, 3, 4, 5 + random.IntN(2)}
	if option.Kind == senet.ListOfSquares {
		numbers = []int{1 + random.IntN(14), 15, 16 + random.IntN(10), 26, 28, 29, 30}
	}
	numbers = slices.DeleteFunc(numbers, func(int) bool { return random.IntN(2) == 0 })
	return option.Name + "=" + strings.Trim(fmt.Sprint(numbers), "[]")
}

// weights draws the odds of some lots. A throw can come up to twelve times as often as another, and a 5 or a 6 never.
func weights(random *rand.Rand) string {
	var all []int
	for throw := 1; throw <= senet.MaxThrow; throw++ {
		if all = append(all, 1+random.IntN(12)); throw > 4 && random.IntN(4) == 0 {
			all[throw-1] = 0
		}
	}
	return strings.Trim(fmt.Sprint(all), "[]")
}

// Squares draws some occupied squares. Most come from a stretch of the board little longer
// than there are pieces, where the rules bite, and a few from where the water leads.
func Squares(random *rand.Rand, rules senet.Rules, pieces int) (occupied senet.Bitboard) {
	length := pieces + 2 + random.IntN(10)
	first := min(1+random.IntN(30), 31-length)
	for occupied.Count() < pieces {
		square := senet.Square(first + random.IntN(length))
		if landing, ok := rules.Landing(occupied); ok && random.IntN(3*pieces) == 0 {
			square = landing
		}
		occupied |= square.Bit() & rules.Squares()
	}
	return occupied
}

// Position draws a legal position, on Squares, whose game is not over.
func Position(random *rand.Rand, rules senet.Rules) senet.Position {
	mine, theirs := 1+random.IntN(rules.Pieces()), 1+random.IntN(rules.Pieces())
	occupied := Squares(random, rules, mine+theirs)
	squares := slices.Collect(occupied.Squares())
	p := senet.Position{Turn: senet.Side(random.IntN(2))}
	for _, i := range random.Perm(len(squares))[:mine] {
		p.Mine |= squares[i].Bit()
	}
	p.Theirs = occupied &^ p.Mine
	return p
}

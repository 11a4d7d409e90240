package nn

import (
	"slices"
	"sync"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

// A stock is a network that ships with the program.
type stock struct {
	file string // its name in the folder shipped
	// serves begins with the rules that it learnt. Whom a blockade stops so seldom matters
	// that a network for one reading is better under the other than the general one.
	serves  []senet.Rules
	network func() *Network
}

var (
	general  = newStock("general.net")
	specials = []stock{
		newStock("standard.net", "standard", "standard,enemy-blockade"),
		newStock("backward.net", "standard,enemy-blockade,backward", "standard,backward"),
		newStock("common.net", "common"),
		newStock("kendall.net", "kendall"),
		newStock("seven.net", "seven", "seven,enemy-blockade"),
		newStock("bell.net", "bell"),
	}
)

func newStock(file string, serves ...string) stock {
	s := stock{file: file, network: sync.OnceValue(func() *Network {
		return must.Get(Decode(must.Get(embedded.ReadFile("shipped/" + file))))
	})}
	for _, rules := range serves {
		s.serves = append(s.serves, must.Get(senet.ParseRules(rules)))
	}
	return s
}

func stockFor(rules senet.Rules) stock {
	for _, special := range specials {
		if slices.ContainsFunc(special.serves, func(served senet.Rules) bool { return sameGame(served, rules) }) {
			return special
		}
	}
	return general
}

// ShippedFile returns the name, in the folder shipped, of the network that was made for these
// rules, or else of the general one.
func ShippedFile(rules senet.Rules) string { return stockFor(rules).file }

// Shipped returns the network in the ShippedFile, in a build where it is Embedded. Callers share it,
// and must not change it.
func Shipped(rules senet.Rules) *Network { return stockFor(rules).network() }

// Special reports whether a network other than the general one ships for these rules.
func Special(rules senet.Rules) bool { return stockFor(rules).serves != nil }

// standsIn reports whether n was made for the same game as the special network that ships for these rules.
func (n *Network) standsIn(rules senet.Rules) bool {
	return Special(rules) && n.Covers(stockFor(rules).serves[0])
}

// ShippedNarrow is Shipped for the nearest rules whose network is not wide. Under one rule set such a
// network learns about twice as fast as a wide one.
func ShippedNarrow(rules senet.Rules) *Network {
	near := "standard"
	if rules.Pieces() > 5 {
		near = "seven"
	} else if rules.Backward() {
		near = "standard,backward"
	}
	return Shipped(must.Get(senet.ParseRules(near)))
}

// ShippedGeneral is Shipped for the general network.
func ShippedGeneral() *Network { return general.network() }

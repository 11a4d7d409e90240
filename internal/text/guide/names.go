package guide

import (
	"fmt"
	"slices"
	"sync"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

// Heading names a rule set in words.
type Heading struct {
	Title string `json:"title"` // of its rule sheet
	Label string `json:"label"` // a word or two, among other rule sets
	About string `json:"about"` // a line to go under the label
}

// Named is a rule set that has a name.
type Named struct {
	Name  string     `json:"name"`
	Rules game.Rules `json:"rules"`
	Heading
	Options string `json:"options"` // what it adds to standard
	Origin  string `json:"origin"`
}

var headings = map[string]Heading{
	"standard": {"Senet", "Standard", "Five pieces, and no moving backward"},
	"common":   {"Senet: the common rules", "Common", "What leaflets often come near"},
	"kendall":  {"Senet: Kendall's rules", "Kendall", "Seven pieces, and water that holds you"},
	"jequier":  {"Senet: Jéquier's rules", "Jéquier", "As boxed sets have it"},
	"seven":    {"Senet with seven pieces", "Seven pieces", "Standard, with two more a side"},
	"bell":     {"Senet: the game of capture", "Captures", "Bell's game of capture"},
	"mehen":    {"Mehen, the serpent game", "Mehen", "The serpent game"},
}

var names = sync.OnceValue(func() (all []Named) {
	for _, name := range append(senet.Names(), senet.Name{Name: "mehen", Origin: "The serpent game after Masters (2023), which takes no options"}) {
		all = append(all, Named{name.Name, must.Get(game.ParseRules(name.Name)), headings[name.Name], name.Options, name.Origin})
	}
	return all
})

// Names returns the named rule sets of every game.
func Names() []Named { return slices.Clone(names()) }

// nearest returns the named rule set from which the fewest changes make these rules, and those changes.
func nearest(rules game.Rules) (Named, []Difference) {
	if i := slices.IndexFunc(names(), func(n Named) bool { return n.Rules == rules }); i >= 0 {
		return names()[i], []Difference{}
	}
	away := func(n Named) int { return len(differences(rules, n.Rules)) }
	named := slices.MinFunc(slices.DeleteFunc(Names(), func(n Named) bool { return !TakesOptions(n.Rules) }),
		func(a, b Named) int { return away(a) - away(b) })
	return named, differences(rules, named.Rules)
}

func with(changes []Difference) string {
	return fmt.Sprint(", with ", len(changes), either(len(changes) == 1, " change", " changes"))
}

// introduce returns the heading and origin of a rule set. One with no name is told by its
// changes from the nearest that has one.
func introduce(rules game.Rules) (Heading, string, []Difference) {
	const reconstruction = "No Egyptian rulebook survives, so these rules are a modern reconstruction. "
	named, changes := nearest(rules)
	if len(changes) == 0 {
		return named.Heading, reconstruction + "Origin: " + named.Origin + ".", changes
	}
	return Heading{"Senet: house rules", "House rules", named.Label + with(changes)},
		fmt.Sprintf("%sThey are the rule set %s%s.", reconstruction, named.Name, with(changes)), changes
}

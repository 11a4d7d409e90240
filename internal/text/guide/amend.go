package guide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// Amend returns a rule set with a new answer to one option's question, given as the option
// is spelt. An old answer that contradicts it goes back to standard's, as back-one does after
// backward=no.
func Amend(rules senet.Rules, answer string) (senet.Rules, error) {
	options := senet.Options()
	name, _, _ := strings.Cut(answer, "=")
	changed := slices.IndexFunc(options, func(o senet.Option) bool {
		return name != answer && slices.Contains(o.Names(), name) || slices.ContainsFunc(o.Choices, func(c senet.Choice) bool { return c.Spelling == answer })
	})
	if changed < 0 {
		return rules, badinput.Errorf("%s is not an option", usertext.Quote(answer))
	}
	text := answer
	if options[changed].Kind == senet.ListOfThrows { // which has no meaning without what is thrown
		text += "," + rules.Choices()[slices.IndexFunc(options, func(o senet.Option) bool { return o.Kind == senet.ListOfWeights })].Spelling
	}
	amended, err := senet.ParseRules(text)
	switch {
	case err != nil && options[changed].Kind == senet.ListOfThrows && listsEveryThrow(rules, answer):
		return rules, badinput.Errorf("if every throw earned another, a turn might never end: leave one out") // with no spelling
	case err != nil:
		return rules, err
	}
	for i, old := range rules.Choices() {
		if i == changed || old == options[i].Choices[0] {
			continue
		}
		kept := old.Spelling
		if options[i].Kind == senet.ListOfThrows {
			kept = options[i].Name + "=" + keptThrows(rules, amended)
		}
		if both, err := senet.ParseRules(text + "," + kept); err == nil {
			amended, text = both, text+","+kept
		}
	}
	return amended, nil
}

// keptThrows lists the throws of a new rule set that earned another under an old one. Among sticks the
// blank stays listed, whatever it now counts.
func keptThrows(old, now senet.Rules) string {
	var list []string
	for _, chance := range now.Chances() {
		was := chance.Throw
		if was == now.Reach() && old.Lots() == senet.Sticks && now.Lots() == senet.Sticks {
			was = old.Reach()
		}
		if old.ThrowsAgain(was) {
			list = append(list, fmt.Sprint(chance.Throw))
		}
	}
	return cmp.Or(strings.Join(list, "+"), "none")
}

func listsEveryThrow(rules senet.Rules, answer string) bool {
	_, value, _ := strings.Cut(answer, "=")
	return !slices.ContainsFunc(rules.Chances(), func(c senet.Chance) bool { return !Listed(value).Has(senet.Square(c.Throw)) })
}

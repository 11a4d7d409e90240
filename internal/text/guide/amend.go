package guide

import (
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
	changed := slices.IndexFunc(options, func(o senet.Option) bool {
		return strings.HasPrefix(answer, o.Name+"=") || slices.ContainsFunc(o.Choices, func(c senet.Choice) bool { return c.Spelling == answer })
	})
	if changed < 0 {
		return rules, badinput.Errorf("%s is not an option", usertext.Quote(answer))
	}
	text := answer
	if options[changed].Kind == senet.ListOfThrows { // which has no meaning without the sticks
		text += ",blank=" + rules.Setting("blank")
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
		if options[i].Kind == senet.ListOfThrows { // the blank stays listed, whatever it now counts
			kept = strings.Replace(kept, fmt.Sprint(rules.Reach()), fmt.Sprint(amended.Reach()), 1)
		}
		if both, err := senet.ParseRules(text + "," + kept); err == nil {
			amended, text = both, text+","+kept
		}
	}
	return amended, nil
}

func listsEveryThrow(rules senet.Rules, answer string) bool {
	_, value, _ := strings.Cut(answer, "=")
	chances := rules.Chances()
	return !slices.ContainsFunc(chances[:], func(c senet.Chance) bool { return !Listed(value).Has(senet.Square(c.Throw)) })
}

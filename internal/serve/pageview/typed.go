package pageview

import (
	"regexp"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/usertext"
)

// notations tell the game that a position is written for, by marks that no slip of typing adds.
var notations = []struct {
	marks *regexp.Regexp
	rules game.Rules
}{
	{regexp.MustCompile(`\d *: *\d.*/.*\d *: *\d`), must.Get(game.ParseRules("mehen"))},
	{regexp.MustCompile(`[cs][a-z]*[ .,;]*\d *[-:] *\d[ .,;]*$`), must.Get(game.ParseRules("bell"))},
}

// Typed reads a position under a rule set or, if it is written for another game, under that one.
func Typed(rules game.Rules, text string) (game.State, error) {
	state, refusal := rules.ParsePosition(text)
	tidy, err := usertext.Tidy("position", text)
	if refusal == nil || err != nil {
		return state, refusal
	}
	for _, notation := range notations {
		if notation.marks.MatchString(tidy) {
			return notation.rules.ParsePosition(text)
		}
	}
	if !rules.HasSticks() {
		if state, err := (game.Rules{}).ParsePosition(text); err == nil {
			return state, nil
		}
	}
	return nil, refusal
}

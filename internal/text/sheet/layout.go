package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

const heading = "position"

// IsRulesHeading reports whether a heading, as Header gives it, is that of the rule sets.
func IsRulesHeading(name string) bool {
	return name == "rules" || name == "rule set" || name == "ruleset"
}

// layout is where a header puts the positions. The zero value is that of a file with none.
type layout struct {
	separator       rune
	column, columns int
	hasRules        bool
	rulesColumn     int
}

// parseHeader returns the layout that a line gives, which is zero if it is no header.
func parseHeader(text string) (layout, error) {
	if !strings.Contains(strings.ToLower(text), heading) {
		return layout{}, nil
	}
	headings, separator := Header(text, func(headings []string) bool { return slices.Contains(headings, heading) })
	column, rules := slices.Index(headings, heading), slices.IndexFunc(headings, IsRulesHeading)
	switch {
	case column < 0:
		return layout{}, nil
	case slices.Contains(headings[column+1:], heading):
		return layout{}, badinput.Errorf("two columns are headed %s: rename the one that is not to be analysed", heading)
	case slices.ContainsFunc(headings[rules+1:], IsRulesHeading):
		return layout{}, badinput.Errorf("two columns are headed rules: rename the one that does not apply")
	}
	return layout{separator, column, len(headings), rules >= 0, rules}, nil
}

// position reads a row's position, under its own rules if it has any. Cells beyond the header's
// mean that a separator was left unquoted, and then only the first column is sure to be in its place.
func (l layout) position(cells []string, rules game.Rules) (state game.State, err error) {
	if len(cells) <= l.column {
		return nil, badinput.Errorf("the row ends before column %d, which has the positions", l.column+1)
	}
	var tooWide error
	if Spills(cells, l.columns) {
		tooWide = TooWide(len(cells), l.columns, l.separator)
	}
	if tooWide != nil && (l.column > 0 || l.hasRules) {
		return nil, tooWide
	}
	if l.hasRules && l.rulesColumn < len(cells) && strings.TrimSpace(cells[l.rulesColumn]) != "" {
		if rules, err = ParseRules(cells[l.rulesColumn]); err != nil {
			return nil, err
		}
	}
	if state, err = rules.ParsePosition(cells[l.column]); err != nil {
		return nil, cmp.Or(tooWide, err)
	}
	return state, nil
}

// ParseRules reads a cell of the Rules column, which is not empty.
func ParseRules(cell string) (game.Rules, error) {
	rules, err := game.ParseRules(cell)
	if err != nil {
		return rules, badinput.Errorf("in the Rules column, %w", err)
	}
	return rules, nil
}

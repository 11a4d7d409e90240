package sheet

import (
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

const heading = "position"

// layout is where a header puts the positions. The zero value is that of a file with none.
type layout struct {
	separator       rune
	column, columns int
}

// parseHeader returns the layout that a line gives, which is zero if it is no header.
func parseHeader(text string) (layout, error) {
	if !strings.Contains(strings.ToLower(text), heading) {
		return layout{}, nil
	}
	headings, separator := Header(text, func(headings []string) bool { return slices.Contains(headings, heading) })
	column := slices.Index(headings, heading)
	switch {
	case column < 0:
		return layout{}, nil
	case slices.Contains(headings[column+1:], heading):
		return layout{}, badinput.Errorf("two columns are headed %s: rename the one that is not to be analysed", heading)
	}
	return layout{separator, column, len(headings)}, nil
}

// position reads a row's position. Cells beyond the header's mean that a separator was left
// unquoted, and then only the first column is sure to be in its place.
func (l layout) position(cells []string, rules game.Rules) (game.State, error) {
	if len(cells) <= l.column {
		return nil, badinput.Errorf("the row ends before column %d, which has the positions", l.column+1)
	}
	state, err := rules.ParsePosition(cells[l.column])
	for len(cells) > l.columns && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > l.columns && (err != nil || l.column > 0) {
		return nil, TooWide(len(cells), l.columns, l.separator)
	}
	return state, err
}

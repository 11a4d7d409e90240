package sheet

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
)

const (
	separators = "\t;,|"
	heading    = "position"
)

// layout is what a header says. The zero value is that of a file with none.
type layout struct {
	separator       rune
	column, columns int
}

// parseHeader returns the layout that a line gives, which is zero if it is no header.
func parseHeader(text string) (best layout, err error) {
	if !strings.Contains(strings.ToLower(text), heading) {
		return layout{}, nil
	}
	for _, separator := range separators {
		l := layout{separator: separator}
		cells, _ := l.split(text, true)
		l.column, l.columns = slices.IndexFunc(cells, isHeading), len(cells)
		if l.column < 0 || l.columns <= best.columns || strings.HasPrefix(strings.TrimSpace(cells[0]), "# ") {
			continue
		}
		best, err = l, nil
		if slices.ContainsFunc(cells[l.column+1:], isHeading) {
			err = notation.Errorf("two columns are headed %s: rename the one that is not to be analysed", heading)
		}
	}
	return best, err
}

func isHeading(cell string) bool {
	name, _ := notation.Tidy("heading", cell)
	return name == heading
}

func (l layout) split(text string, lazyQuotes bool) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = l.separator, lazyQuotes
	reader.TrimLeadingSpace = l.separator != '\t' // which it would take for leading space
	return reader.Read()
}

// row splits the row that starts with text, taking from rest the lines that a quoted cell
// runs on to. A quote that is never closed costs only its own line.
func (l layout) row(text string, rest *lines) ([]string, error) {
	cells, err := l.split(text, false)
	if err == nil {
		return cells, nil
	}
	if strings.Count(text, `"`)%2 == 0 || !errors.Is(err, csv.ErrQuote) {
		return l.split(text, true)
	}
	for taken := 1; taken < maxRowLines; taken++ {
		next, ok := rest.peek(taken - 1)
		if !ok || next.err != nil {
			break
		}
		text += "\n" + next.text
		if strings.Count(next.text, `"`)%2 == 0 {
			continue
		}
		if cells, err = l.split(text, false); err != nil {
			break
		}
		rest.ahead = rest.ahead[taken:]
		return cells, nil
	}
	return nil, notation.Errorf("a quotation mark is opened and not closed within %d lines", maxRowLines)
}

// position reads a row's position. Cells beyond the header's mean that a separator was left
// unquoted, and then only the first column is sure to be in its place.
func (l layout) position(cells []string, rules game.Rules) (game.State, error) {
	if len(cells) <= l.column {
		return nil, notation.Errorf("the row ends before column %d, which has the positions", l.column+1)
	}
	state, err := rules.ParsePosition(cells[l.column])
	for len(cells) > l.columns && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > l.columns && (err != nil || l.column > 0) {
		return nil, notation.Errorf("the row has %d cells but the header has %d: put quotes round any cell with a %q in it",
			len(cells), l.columns, l.separator)
	}
	return state, err
}

package sheet

import (
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/senet/senet/game"
)

// The limits of a file of positions, which may have any number of lines.
const (
	MaxLine       = 64 << 10 // bytes
	maxTitleLines = 32       // above the header
)

// Row is a position, or why a line gives none.
type Row struct {
	Line   int // in the file, from 1
	Number int // among the rows, from 0
	State  game.State
	Err    error
}

// Positions yields the rows of UTF-8 text as they are read: one position to a line, or a
// column headed "position". Blank lines, empty rows, comments that start with #, the
// header and any title above it give none.
func Positions(text io.Reader, rules game.Rules) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		r := reader{rules: rules, lines: NewLines(text, MaxLine)}
		defer r.lines.Close()
		number := 0
		for rows := r.read(); len(rows) > 0; rows = r.read() {
			for _, row := range rows {
				row.Number = number
				number++
				if !yield(row) {
					return
				}
			}
		}
	}
}

type reader struct {
	rules  game.Rules
	lines  *Lines
	layout layout
	begun  bool // the header or a position has been seen, so no title can follow
	ended  bool
}

// read returns the next rows, or none at the end. Until the file has begun, lines that are
// not positions are held back, since a header after them would make them its title.
func (r *reader) read() (rows []Row) {
	for !r.ended {
		l, ok := r.lines.Next()
		if !ok {
			break
		}
		row := Row{Line: l.Number, Err: l.Err}
		switch header, err := parseHeader(l.Text); {
		case l.Err != nil:
			r.begun = true
		case !r.begun && strings.ContainsRune(l.Text, 0):
			r.ended = true
			return []Row{{Line: l.Number, Err: ErrNotText}}
		case err != nil:
			r.ended = true
			return []Row{{Line: l.Number, Err: err}}
		case header.columns > 0:
			r.layout, r.begun, rows = header, true, nil
			continue
		default:
			if row.State, row.Err = r.position(l.Text); errors.Is(row.Err, errNothing) {
				continue
			}
		}
		rows = append(rows, row)
		if r.begun = r.begun || row.Err == nil || len(rows) > maxTitleLines; r.begun {
			break
		}
	}
	return rows
}

var errNothing = errors.New("a blank line or a comment")

// padding is what a spreadsheet writes for empty cells.
const padding = Separators + " \u00a0\""

// ruled is a line of dashes, or the like in Markdown.
var ruled = regexp.MustCompile("^[ |:]*(---|```)[ |:`-]*$")

func (r *reader) position(text string) (game.State, error) {
	if strings.Trim(text, padding) == "" || ruled.MatchString(text) {
		return nil, errNothing
	}
	comment := strings.HasPrefix(strings.TrimLeft(text, padding), "#")
	if r.layout.columns <= 1 {
		if comment {
			return nil, errNothing
		}
		text, _, _ = strings.Cut(text, "#")
		return r.rules.ParsePosition(strings.Trim(text, padding))
	}

	cells, err := r.lines.Cells(text, r.layout.separator)
	var state game.State
	if err == nil {
		state, err = r.layout.position(cells, r.rules)
	}
	if err != nil && comment { // and not a row whose first cell is such as #12
		return nil, errNothing
	}
	return state, err
}

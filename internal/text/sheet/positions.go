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
	maxAhead      = 32       // lines that may settle how the first is read
)

// Row is a position, or why a line gives none.
type Row struct {
	Line   int // in the file, from 1
	Number int // among the rows, from 0
	State  game.State
	Err    error
	Doubt  bool // the number that begins the position may be the row's; set on one row at most
}

// Positions yields the rows of UTF-8 text as they are read: one position to a line, or a
// column headed "position". Blank lines, empty rows, comments that start with #, the
// header and any title above it give none. If the text is all there, and not being fed a
// line at a time, later lines may settle how the first are read.
func Positions(text io.Reader, rules game.Rules, allThere bool) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		r := reader{rules: rules, lines: NewLines(text, MaxLine), bare: bare{rules: rules}, allThere: allThere}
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
	rules    game.Rules
	lines    *Lines
	layout   layout
	bare     bare
	allThere bool
	doubted  bool // a row has had Doubt
	begun    bool // the header or a position has been seen, so no title can follow
	ended    bool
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
			r.layout, r.bare, r.begun, rows = header, bare{rules: r.rules}, true, nil
			continue
		default:
			if row.State, row.Doubt, row.Err = r.position(l.Text); errors.Is(row.Err, errNothing) {
				continue
			}
			if !r.begun && row.Err == nil && r.bare.headed() {
				rows = nil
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

func (r *reader) position(text string) (state game.State, doubt bool, err error) {
	if strings.Trim(text, padding) == "" || ruled.MatchString(text) {
		return nil, false, errNothing
	}
	comment := strings.Trim(uncommented(text), padding) == ""
	if r.layout.columns <= 1 {
		if comment {
			return nil, false, errNothing
		}
		return r.barePosition(text)
	}

	cells, err := r.lines.Cells(text, r.layout.separator)
	if err == nil {
		state, err = r.layout.position(cells, r.rules)
	}
	if err == nil && len(cells) == 1 { // perhaps a row with another separator than the header's
		err = CheckOneCell(cells[0])
	}
	switch {
	case err == nil:
		return state, false, nil
	case comment: // and not a row whose first cell is such as #12
		err = errNothing
	}
	return nil, false, err
}

func (r *reader) barePosition(text string) (state game.State, doubt bool, err error) {
	text = uncommented(text)
	state, err = r.bare.position(text, r.ahead)
	switch {
	case err == nil || r.begun || leadingNumber.MatchString(text):
		doubt = r.bare.count(text) && err == nil && !r.doubted
		r.doubted = r.doubted || doubt
	default:
		r.bare.noteHeading(text)
	}
	return state, doubt, err
}

// ahead returns some of the lines to come, or none if that could mean waiting for them.
func (r *reader) ahead() (lines []string) {
	for r.allThere && len(lines) < maxAhead {
		next, ok := r.lines.peek(len(lines))
		if !ok || strings.Contains(strings.ToLower(next.Text), heading) {
			break
		}
		lines = append(lines, uncommented(next.Text))
	}
	return lines
}

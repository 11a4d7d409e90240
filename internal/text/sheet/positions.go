package sheet

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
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
	Last   bool // Err ends the reading
	Ruled  bool // the sheet has a Rules column
}

// Positions yields the rows of decoded text as they are read: one position to a line, or a
// column headed "position". They are under the rules given, or those of a column headed "rules".
// Blank lines, empty rows, comments that start with #, the header and any title above it give
// none. If the text is all there, and not being fed a line at a time, later lines may settle
// how the first are read.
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
	opening  opening
	allThere bool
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
		row := Row{Line: l.Number, Err: l.Err, Ruled: r.layout.hasRules}
		switch header, err := parseHeader(l.Text); {
		case errors.Is(l.Err, files.ErrDamaged):
			return r.end(l, l.Err)
		case !r.begun && strings.ContainsRune(l.Text, 0):
			return r.end(l, ErrNotText)
		case err != nil:
			return r.end(l, err)
		case header.columns > 0 && l.Err != nil: // the rows below cannot do without it
			return r.end(l, l.Err)
		case l.Err != nil:
			r.begun = true
		case header.columns > 0:
			r.layout, r.bare, r.begun, rows = header, bare{rules: r.rules}, true, nil
			continue
		default:
			if row.State, row.Err = r.position(l); errors.Is(row.Err, errNothing) {
				continue
			} else if errors.As(row.Err, new(needsHeader)) {
				return r.end(l, row.Err)
			} else if row.Err != nil {
				row.State = nil
			}
		}
		rows = append(rows, row)
		if r.begun = r.begun || row.Err == nil || len(rows) > maxTitleLines; r.begun {
			break
		}
	}
	return rows
}

// end gives up on the file at a line.
func (r *reader) end(l Line, err error) []Row {
	r.ended = true
	return []Row{{Line: l.Number, Err: err, Last: true}}
}

var errNothing = errors.New("a blank line or a comment")

// padding is what a spreadsheet writes for empty cells.
const padding = Separators + " \u00a0\""

// ruled is a line of dashes, or the like in Markdown.
var ruled = regexp.MustCompile("^[ |:]*(---|```)[ |:`-]*$")

func (r *reader) position(l Line) (game.State, error) {
	if strings.Trim(l.Text, padding) == "" || ruled.MatchString(l.Text) {
		return nil, errNothing
	}
	comment := strings.Trim(uncommented(l.Text), padding) == ""
	if r.layout.columns <= 1 && !comment {
		return r.barePosition(Line{Number: l.Number, Text: uncommented(l.Text)})
	}
	if r.layout.columns <= 1 {
		return nil, errNothing
	}
	state, err := r.cellPosition(l.Text)
	if err != nil && comment { // and not a row whose first cell is such as #12
		return nil, errNothing
	}
	return state, err
}

func (r *reader) cellPosition(text string) (game.State, error) {
	cells, err := r.lines.Cells(text, r.layout.separator)
	if err != nil {
		return nil, err
	}
	state, err := r.layout.position(cells, r.rules)
	if err == nil && len(cells) == 1 { // perhaps a row with another separator than the header's
		err = CheckOneCell(cells[0])
	}
	return state, err
}

func (r *reader) barePosition(l Line) (game.State, error) {
	var ahead []string
	all := false
	if !r.bare.begun {
		ahead, all = r.ahead()
	}
	state, err := r.bare.position(l.Text, ahead)
	if r.layout.columns > 0 {
		return state, err
	}
	inCells := err == nil && r.bare.known.column > 0
	return state, cmp.Or(r.opening.check(l, inCells, ahead, all), err)
}

// ahead returns some of the lines to come, or none if that could mean waiting for them. It
// reports whether they are all that the file has left.
func (r *reader) ahead() (lines []string, all bool) {
	for r.allThere && len(lines) < maxAhead {
		next, ok := r.lines.peek(len(lines))
		if !ok || next.Err != nil || strings.Contains(strings.ToLower(uncommented(next.Text)), heading) {
			return lines, !ok
		}
		lines = append(lines, uncommented(next.Text))
	}
	return lines, false
}

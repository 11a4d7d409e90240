// Package sheet reads a file of positions as people save it: one to a line, or a column
// headed "position" in a sheet of any common separator, perhaps under a title.
package sheet

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/notation"
)

// The limits of a file, which may have any number of lines.
const (
	MaxLine       = 64 << 10 // bytes
	maxTitleLines = 32       // above the header
	maxRowLines   = 32       // of a row with line breaks inside its quotes
)

// Row is a position, or why a line gives none.
type Row struct {
	Line   int // in the file, from 1
	Number int // among the rows, from 0
	State  game.State
	Err    error
}

// Positions yields the rows of UTF-8 text as they are read. Blank lines, empty rows,
// comments that start with #, the header and any title above it give none.
func Positions(text io.Reader, rules game.Rules) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		next, stop := iter.Pull2(files.Lines(text, MaxLine))
		defer stop()
		r := reader{rules: rules, lines: lines{next: next}}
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
	lines  lines
	layout layout
	begun  bool // the header or a position has been seen, so no title can follow
	ended  bool
}

// read returns the next rows, or none at the end. Until the file has begun, lines that are
// not positions are held back, since a header after them would make them its title.
func (r *reader) read() (rows []Row) {
	for !r.ended {
		l, ok := r.lines.take()
		if !ok {
			break
		}
		row := Row{Line: l.number, Err: l.err}
		switch header, err := parseHeader(l.text); {
		case l.err != nil:
			r.begun = true
		case !r.begun && strings.ContainsRune(l.text, 0):
			r.ended = true
			return []Row{{Line: l.number, Err: notation.Errorf("this is not text: save the sheet as CSV, in UTF-8")}}
		case err != nil:
			r.ended = true
			return []Row{{Line: l.number, Err: err}}
		case header.columns > 0:
			r.layout, r.begun, rows = header, true, nil
			continue
		default:
			if row.State, row.Err = r.position(l.text); errors.Is(row.Err, errNothing) {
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
const padding = separators + " \u00a0\""

func (r *reader) position(text string) (game.State, error) {
	if strings.Trim(text, padding) == "" {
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

	cells, err := r.layout.row(text, &r.lines)
	var state game.State
	if err == nil {
		state, err = r.layout.position(cells, r.rules)
	}
	if err != nil && comment { // and not a row whose first cell is such as #12
		return nil, errNothing
	}
	return state, err
}

type line struct {
	number int
	text   string
	err    error
}

// lines is a file's lines, with a look ahead.
type lines struct {
	next  func() (string, error, bool)
	read  int
	ahead []line
}

// peek returns the line that comes after skipping some.
func (l *lines) peek(skip int) (line, bool) {
	for len(l.ahead) <= skip {
		text, err, ok := l.next()
		if !ok {
			return line{}, false
		}
		l.read++
		l.ahead = append(l.ahead, line{l.read, text, err})
	}
	return l.ahead[skip], true
}

func (l *lines) take() (line, bool) {
	first, ok := l.peek(0)
	if ok {
		l.ahead = l.ahead[1:]
	}
	return first, ok
}

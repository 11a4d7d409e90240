// Package sheet reads text as spreadsheets save it, with any common separator and perhaps
// a title above the header. Positions reads a file of positions that way.
package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/base/usertext"
)

// Separators holds each character that may part cells.
const Separators = "\t;,|"

// maxRowLines limits a row with line breaks inside its quotes.
const maxRowLines = 32

// ErrNotText is for a file with a zero byte near its head, as a workbook has.
var ErrNotText = badinput.Errorf("this is not text: save it as CSV or plain text, in UTF-8")

// Header splits a line into headings, tidied as typed text is, by the separator that gives
// the most that accept takes. It returns none for a comment, or if accept takes none.
func Header(text string, accept func(headings []string) bool) (headings []string, separator rune) {
	for _, candidate := range Separators {
		cells, _ := split(text, candidate, true)
		if len(cells) <= len(headings) || IsComment(cells[0]) {
			continue
		}
		for i, cell := range cells {
			cells[i], _ = usertext.Tidy("heading", cell) // empty if too long
		}
		if accept(cells) {
			headings, separator = cells, candidate
		}
	}
	return headings, separator
}

// Spills reports whether a row has anything in the cells beyond its header's.
func Spills(cells []string, headings int) bool {
	return len(cells) > headings && strings.TrimSpace(strings.Join(cells[headings:], "")) != ""
}

// TooWide is the error for a row with cells beyond its header's.
func TooWide(cells, headings int, separator rune) error {
	return badinput.Errorf("the row has %d cells but the header has %d: put quotes round any cell with a %q in it", cells, headings, separator)
}

func split(text string, separator rune, lazyQuotes bool) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes = separator, lazyQuotes
	reader.TrimLeadingSpace = separator != '\t' // which it would take for leading space
	return reader.Read()
}

// Line is what textfile.DecodedLines yields, with its number from 1.
type Line struct {
	Number int
	Text   string
	Err    error
}

// Lines is a file's lines, with the look ahead that a row of several needs.
type Lines struct {
	next  func() (string, error, bool)
	stop  func()
	limit int // the bytes of a line, or of a row
	read  int
	ahead []Line
}

// NewLines reads UTF-8 text in lines and rows of at most limit bytes. The caller must Close it.
func NewLines(text io.Reader, limit int) *Lines {
	next, stop := iter.Pull2(textfile.DecodedLines(text, limit))
	return &Lines{next: next, stop: stop, limit: limit}
}

// Close ends the reading.
func (l *Lines) Close() { l.stop() }

// Next takes a line, unless the text has ended.
func (l *Lines) Next() (Line, bool) {
	first, ok := l.peek(0)
	if ok {
		l.ahead = l.ahead[1:]
	}
	return first, ok
}

// peek returns the line that comes after skipping some.
func (l *Lines) peek(skip int) (Line, bool) {
	for len(l.ahead) <= skip {
		text, err, ok := l.next()
		if !ok {
			return Line{}, false
		}
		l.read++
		l.ahead = append(l.ahead, Line{l.read, text, err})
	}
	return l.ahead[skip], true
}

// Cells splits the row that starts with text, the line last taken, which is not empty. It
// takes the lines that a quoted cell runs on to. A quote that is never closed costs only
// its own line.
func (l *Lines) Cells(text string, separator rune) ([]string, error) {
	cells, err := split(text, separator, false)
	if err == nil {
		return cells, nil
	}
	if strings.Count(text, `"`)%2 == 0 || !errors.Is(err, csv.ErrQuote) {
		return split(text, separator, true)
	}
	row, size := []string{text}, len(text)
	for len(row) < maxRowLines {
		next, ok := l.peek(len(row) - 1)
		if !ok || next.Err != nil {
			break
		}
		if size += len(next.Text) + 1; size > l.limit {
			return nil, badinput.Errorf("the row is longer than the limit of %d bytes, or its quotation mark is not closed", l.limit)
		}
		if row = append(row, next.Text); strings.Count(next.Text, `"`)%2 == 0 {
			continue
		}
		if cells, err = split(strings.Join(row, "\n"), separator, false); err != nil {
			break
		}
		l.ahead = l.ahead[len(row)-1:]
		return cells, nil
	}
	return nil, badinput.Errorf("a quotation mark is opened and not closed within %d lines", maxRowLines)
}

package record

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/sheet"
)

var (
	noMove      = regexp.MustCompile(`^(-*|none|lost|no move)$`)
	wholeNumber = regexp.MustCompile(`^(\d+)[.,:]0*$`) // as in "2." or "2.0"
	total       = regexp.MustCompile(`(?i)^\s*(totals?|sum)[:\s]*$`)
	// date is what a spreadsheet makes of a move such as 9-11.
	date = regexp.MustCompile(`^(\d+[-/.]\d+[-/.]\d+|\d\d?[-. ]+` + month + `|` + month + `[-. ]+\d+)`)
)

const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*`

// row is the cells of a line under a header.
type row []string

// cell returns the nth of some columns, or "" if the header or the row has none.
func (r row) cell(places []int, n int) string {
	if n >= len(places) || places[n] >= len(r) {
		return ""
	}
	return wholeNumber.ReplaceAllString(strings.TrimSpace(r[places[n]]), "$1")
}

// apply reports whether the columns say how to read a row. They do not if it is a plain
// line, or if Move turns out to number rows that hold whole turns.
func (c *columns) apply(r row) bool {
	switch move := r.cell(c.moves, 0); {
	case len(r) == 1:
		return false
	case c.throws != nil || c.targets != nil:
		return true
	case move == "":
		return !holdsTurns(strings.Join(r, " "))
	default:
		return !isNumber(move)
	}
}

// turn returns a row's nth turn as plain text would have it, or "" if it has none.
func (c *columns) turn(r row, n int) (string, error) {
	if n == 0 && sheet.Spills(r, c.width) && (c.rules != nil || holdsTurns(strings.Join(r[c.width:], " "))) {
		return "", sheet.TooWide(len(r), c.width, c.separator)
	}
	move, moveErr := usertext.Tidy("move", r.cell(c.moves, n))
	throw, throwErr := usertext.Tidy("throw", r.cell(c.throws, n))
	if err := cmp.Or(moveErr, throwErr); err != nil {
		return "", err
	}
	switch {
	case date.MatchString(move):
		return "", badinput.Errorf("the spreadsheet has turned a move into the date %s: format the column as text, or give From and To a column each", usertext.Quote(move))
	case total.MatchString(move), total.MatchString(r[0]):
		return "", nil
	case sheet.IsFailedFormula(r.cell(c.moves, n)):
		return "", badinput.Errorf("a formula has failed, and left %s in place of a move", usertext.Quote(r.cell(c.moves, n)))
	case isNumber(move):
		move = strings.TrimSuffix(move+"-"+r.cell(c.targets, n), "-")
	case !noMove.MatchString(move):
	case isNumber(throw) && len(throw) == 1:
		move = "pass"
	case !holdsTurns(throw): // a title, or a total
		return "", nil
	}
	switch {
	case isNumber(throw) && !strings.ContainsAny(strings.TrimRight(move, "?!"), ":?"):
		return throw + c.joint + move, nil
	case !isNumber(throw) && throw != "" && holdsTurns(move):
		return "", badinput.Errorf("beside %s stands %s, which is not a number thrown", usertext.Quote(move), usertext.Quote(r.cell(c.throws, n)))
	}
	return throw + " " + move, nil
}

// readRow reads a line under the sheet's header, and reports whether it was a row.
func (r *reader) readRow(line string) bool {
	if strings.TrimSpace(line) == "" || sheet.IsComment(line) {
		return false
	}
	cells, err := r.lines.Cells(line, r.columns.separator)
	if err != nil {
		r.fail(r.line, err)
		return true
	}
	if !r.columns.apply(cells) {
		return false
	}
	name := cmp.Or(row(cells).cell(r.columns.game, 0), r.name)
	if name != r.name && r.name != "" {
		r.nextGame()
	}
	for n := range min(len(r.columns.moves), len(cells)) {
		turn, err := r.columns.turn(cells, n)
		r.takeRules(cells, n, turn != "" || err != nil)
		written := r.written
		r.fail(r.line, err)
		r.readTurns(turn)
		if r.endCarried(); r.err == nil && r.written != written { // the next cell must not finish it
			r.credit(cells, n)
		}
	}
	if r.moveLines > 0 || r.err != nil {
		r.name = name
	}
	return true
}

// credit takes in who made a row's nth turn: its side, that side's player, or both.
func (r *reader) credit(cells row, n int) {
	each := max(len(r.columns.sides)/len(r.columns.moves), 1)
	for i := range each {
		who := cells.cell(r.columns.sides, n*each+i)
		label, err := usertext.Tidy("player's name", who)
		if isSide(label) || err != nil {
			r.fail(r.line, cmp.Or(err, r.checkSide(label)))
		} else if r.Players[r.mover] == "" && len(who) <= maxName {
			r.Players[r.mover] = oneLine(who)
		}
	}
}

// maxName is the most bytes of a name that any side's tag has room for.
const maxName = MaxTagBytes - len("Lioness")

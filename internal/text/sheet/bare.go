package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// bare reads lines that no header explains. Squares may be parted by the very characters
// that part cells, so a line is either one position or a row with the position in one cell,
// and a number beside it would pass for a piece. A line is taken for a row only on
// evidence, and refused if there is some for each reading.
type bare struct {
	rules game.Rules
	known layout // of the rows that were sure to be rows
	begun bool
}

// position reads a line. ahead is the lines that follow, if they may settle how it is read.
func (b *bare) position(text string, ahead []string) (game.State, error) {
	r, inCell, err := b.row(text)
	if err != nil {
		return nil, err
	}
	sure := inCell && r.sure(!b.begun && r.column == 1 && (r.before == "0" || r.before == "1"))
	if b.begun = b.begun || positionLike.MatchString(text); inCell && !sure {
		b.learn(ahead)
	}
	if sure || inCell && r.layout == b.known {
		b.known = r.layout
		return r.state, r.checkRules()
	}
	if b.known.column > 0 {
		// A row whose position is at fault, or has spilt into the next cell.
		if cells, _ := split(text, b.known.separator, true); len(cells) > 1 {
			return b.known.position(cells, b.rules)
		}
	}
	state, err := b.rules.ParsePosition(strings.Trim(text, padding))
	if err == nil && setOff(text) {
		err = ambiguous(text, "its first number could be a square or the number of the row")
	}
	return state, cmp.Or(err, CheckOneCell(text))
}

// learn takes the layout of the first of some lines that is sure to be a row.
func (b *bare) learn(lines []string) {
	for _, text := range lines {
		if r, inCell, _ := b.row(text); inCell && r.column > 0 && r.sure(false) {
			b.known = r.layout
			return
		}
	}
}

// bareRow is the reading of a line as cells, of which one is a position.
type bareRow struct {
	layout
	state  game.State
	cells  []string
	before string // the cell before it
	quoted bool
}

// row finds the cell of a line that is a position, if there are other cells beside it.
func (b *bare) row(text string) (r bareRow, found bool, err error) {
	for _, separator := range Separators {
		if !strings.ContainsRune(strings.TrimRight(text, padding), separator) {
			continue
		}
		cells, _ := split(text, separator, true)
		for column, cell := range cells {
			state, err := b.rules.ParsePosition(cell)
			title := !strings.Contains(cell, "/") // that begins with the word Start
			alone := strings.Trim(cell, padding) == strings.Trim(text, padding)
			if err != nil || column == 0 && (title || alone) || CheckOneCell(cell) != nil {
				continue
			}
			if found {
				return r, false, badinput.Errorf("two cells hold positions: add a header that names the one to analyse %q", heading)
			}
			found = true
			r = bareRow{layout: layout{separator: separator, column: column, columns: len(cells)}, state: state, cells: cells, quoted: strings.Contains(text, `"`+cell+`"`)}
			if column > 0 {
				r.before = strings.TrimSpace(cells[column-1])
			}
		}
		if found {
			break
		}
	}
	return r, found, nil
}

// sure reports whether the cells before the position cannot be more of its squares.
func (r bareRow) sure(numbered bool) bool {
	cell := r.cells[r.column]
	otherwiseParted := len(joints(cell)) > 0 && !strings.ContainsRune(cell, r.separator)
	number, err := strconv.Atoi(r.before)
	square := err == nil && number >= 1 && number <= int(senet.Last)
	switch {
	case r.column == 0 || r.quoted || r.separator == '|' || IsFailedFormula(r.before) && r.separator != ',':
		return true
	case r.separator == '\t':
		return !square || otherwiseParted || numbered
	case r.separator == ';' && otherwiseParted:
		return !square || numbered
	}
	// Otherwise even a cell such as 2o may be a square, mistyped.
	return r.separator == ';' && !strings.ContainsAny(r.before, "0123456789")
}

// checkRules refuses a row with a cell that may be meant for its rules.
func (r bareRow) checkRules() error {
	for _, cell := range r.cells {
		if _, err := game.ParseRules(cell); err == nil && strings.ContainsFunc(cell, unicode.IsLetter) {
			return badinput.Errorf("%s may be the row's rules: add a header that names the columns rules and %s", usertext.Quote(cell), heading)
		}
	}
	return nil
}

// joint is what stands between two numbers of one side.
var joint = regexp.MustCompile(`\d([\t;,\pZ]+)\b`)

// joints returns how each number in text is parted from the next: by a tab, or else a
// semicolon, or else a comma, or else a space.
func joints(text string) (kinds []byte) {
	for _, match := range joint.FindAllStringSubmatchIndex(text, -1) {
		if next := text[match[1]]; next >= '0' && next <= '9' {
			between := text[match[2]:match[3]] + " "
			kinds = append(kinds, "\t;, "[strings.IndexAny("\t;, ", between)])
		}
	}
	return kinds
}

// setOff reports whether the first number of a position is parted from the rest as a cell
// would be, and as no other number is.
func setOff(text string) bool {
	cones, _, _ := strings.Cut(text, "/")
	kinds := joints(text)
	return len(joints(cones)) > 0 && !slices.Contains(kinds[1:], kinds[0]) &&
		(kinds[0] == '\t' || kinds[0] == ';' || kinds[0] == ' ' && len(kinds) > 1)
}

// CheckOneCell refuses a position that may have taken in the cell beside it: one in which
// a tab or a semicolon parts some numbers but not all, or tabs stand only before the slash.
func CheckOneCell(text string) error {
	kinds := joints(text)
	_, spools, _ := strings.Cut(text, "/")
	if slices.Contains(kinds, '\t') && len(joints(spools)) == 0 ||
		strings.ContainsAny(string(kinds), "\t;") && len(slices.Compact(kinds)) > 1 {
		return ambiguous(text, "a tab or a semicolon in it could part either cells or squares")
	}
	return nil
}

func ambiguous(text, cause string) error {
	return badinput.Errorf("%s is ambiguous, since %s: give the position a column of its own headed %q, or part its squares by commas alone",
		usertext.Quote(text), cause, heading)
}

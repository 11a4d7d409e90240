package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	rules   game.Rules
	known   layout // of the rows that were sure to be rows
	heading layout // of a line that may be a header, in words that we do not know

	lines   int // that were positions, or meant for them
	counted int // how many of those began with their own numbers
	last    int // the number that the last began with
}

// doubtAfter is how many lines must begin with their own numbers to earn a warning.
const doubtAfter = 2

var leadingNumber = regexp.MustCompile(`^\d+\b`)

// position reads a line. ahead gives the lines that follow, if they can be had without waiting.
func (b *bare) position(text string, ahead func() []string) (game.State, error) {
	numbered := b.numbered(text)
	r, inCell, err := b.row(text)
	if err != nil {
		return nil, err
	}
	if b.lines == 0 && inCell && r.column > 0 && !r.sure(numbered) {
		b.learn(ahead())
	}
	headed := inCell && r.separator == b.heading.separator && r.before != ""
	if inCell && (r.layout == b.known || r.sure(numbered) || headed && r.columns == b.heading.columns && (numbered || r.separator != ',')) {
		b.known = r.layout
		return r.state, nil
	}
	if b.known.column > 0 {
		// A row whose position is at fault, or has spilt into the next cell.
		if cells, _ := split(text, b.known.separator, true); len(cells) > 1 {
			return b.known.position(cells, b.rules)
		}
	}
	state, err := b.rules.ParsePosition(strings.Trim(text, padding))
	if err != nil {
		return nil, err
	}
	if headed || numbered && setOff(text) {
		return nil, ambiguous(text, "its first number could be a square or the number of the row")
	}
	if err := CheckOneCell(text); err != nil {
		return nil, err
	}
	return state, nil
}

// numbered reports whether a line begins with its number, counting from 0 or 1.
func (b *bare) numbered(text string) bool {
	number, err := strconv.Atoi(leadingNumber.FindString(strings.TrimLeft(text, padding)))
	return err == nil && (b.lines == 0 && number <= 1 || b.lines > 0 && b.counted == b.lines && number == b.last+1)
}

// count takes note of a line that was a position, or meant for one. It reports whether
// the line may be a numbered row, though nothing bears that out.
func (b *bare) count(text string) (doubt bool) {
	if b.numbered(text) {
		b.counted++
	}
	b.last, _ = strconv.Atoi(leadingNumber.FindString(strings.TrimLeft(text, padding)))
	b.lines++
	return b.known.column == 0 && (setOff(text) || b.counted == doubtAfter && b.lines == doubtAfter)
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

// noteHeading takes note of a line above the first position, if it could head columns.
func (b *bare) noteHeading(text string) {
	headings, separator := Header(text, func(headings []string) bool {
		return !leadingNumber.MatchString(headings[0]) && slices.ContainsFunc(headings[1:], func(h string) bool { return h != "" })
	})
	prose := separator == ',' && strings.Contains(text, ", ")
	if headings != nil && !prose && !strings.Contains(text, "/") {
		b.heading = layout{separator: separator, columns: len(headings)}
	}
}

// headed reports whether the rows have borne out the line that noteHeading took.
func (b *bare) headed() bool {
	return b.known.columns > 0 && b.known.separator == b.heading.separator && b.known.columns == b.heading.columns
}

// bareRow is the reading of a line as cells, of which one is a position.
type bareRow struct {
	layout
	state  game.State
	cell   string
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
			r = bareRow{layout: layout{separator, column, len(cells)}, state: state, cell: cell, quoted: strings.Contains(text, `"`+cell+`"`)}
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
	otherwiseParted := len(joints(r.cell)) > 0 && !strings.ContainsRune(r.cell, r.separator)
	number, err := strconv.Atoi(r.before)
	square := err == nil && number >= 1 && number <= int(senet.Last)
	switch {
	case r.column == 0 || r.quoted || r.separator == '|' || IsFailedFormula(r.before) && r.separator != ',':
		return true
	case r.separator == '\t':
		return !square || otherwiseParted || numbered && r.column == 1
	case r.separator == ';' && otherwiseParted:
		return !square || numbered
	}
	// Otherwise even a cell such as 2o may be a square, mistyped.
	return r.separator == ';' && !strings.ContainsAny(r.before, "0123456789")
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

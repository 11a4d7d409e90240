package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// longRun is how many numbers in order pass for a count, whatever its gaps. By chance, fewer
// than one file in 300 begins so.
const longRun = 6

var (
	// positionLike tells a line that is meant for a position from a title with a date in it.
	positionLike = regexp.MustCompile(`(?i)/[^/\pL]*(?:c|s|cones?|spools?|lion|lioness)(?:$|\PL)`)
	// rowNumber is a number that could be taken from the head of a line and leave a position.
	rowNumber = regexp.MustCompile(`^[\s\pZ,;]*\(?(\d+)[.)\s\pZ,;]+[^/]*[\d-][^/]*/`)
)

// needsHeader is a fault that leaves every line of a file in doubt.
type needsHeader struct{ error }

func (e needsHeader) Unwrap() error { return e.error }

// opening judges by its first lines whether a file can do without a header.
type opening struct {
	header    Line // above them, in words that we do not know
	separator rune // of that header, or 0
	lines     []string
	settled   bool
}

// check takes in a line, and refuses the file if it needs a header. inCells says that the line was
// sure to be a row. ahead is the lines that follow, as far as they are known, and all that no more do.
func (o *opening) check(l Line, inCells bool, ahead []string, all bool) error {
	switch {
	case o.settled:
		return nil
	case !positionLike.MatchString(l.Text):
		if separator := headerSeparator(l.Text); separator != 0 && o.lines == nil && !inCells {
			o.header, o.separator = l, separator
		}
		return nil
	case o.separator != 0 && strings.ContainsRune(l.Text, o.separator):
		return needsHeader{badinput.Errorf("the row is ambiguous, since no column of the header on line %d, %s, is named %q: give that name to the one with the positions",
			o.header.Number, usertext.Quote(o.header.Text), heading)}
	case inCells && o.lines == nil:
		o.settled = true
		return nil
	}
	o.lines = append(o.lines, l.Text)
	o.settled = len(o.lines) == longRun
	if !numbered(slices.Concat(o.lines, ahead), all) {
		return nil
	}
	answered := ""
	if len(o.lines) > 1 {
		answered = ", so no answer above can be trusted"
	}
	return needsHeader{badinput.Errorf("the file is ambiguous, since its lines begin with a count, which could be squares or the numbers of the rows%s: "+
		"for squares, put a line %q at the top, and otherwise take the numbers out", answered, heading)}
}

// headerSeparator returns the separator of a line that could head columns, or else 0.
func headerSeparator(text string) rune {
	_, separator := Header(text, func(headings []string) bool {
		return strings.IndexFunc(headings[0], unicode.IsDigit) != 0 && strings.ContainsFunc(strings.Join(headings[1:], ""), unicode.IsLetter)
	})
	if prose := separator == ',' && strings.Contains(text, ", "); prose || strings.Contains(text, "/") {
		return 0
	}
	return separator
}

// numbered reports whether the first lines of a file begin with a count, up or down and perhaps
// with gaps. If no more are to come, two in a row are enough.
func numbered(lines []string, all bool) bool {
	var first, last, direction, seen, inARow int
	for _, text := range lines {
		if !positionLike.MatchString(text) {
			continue
		}
		match := rowNumber.FindStringSubmatch(text)
		if match == nil {
			return false
		}
		number, _ := strconv.Atoi(match[1])
		switch step := number - last; {
		case seen == 0:
			first = number
		case step == 0 || step*direction < 0:
			return false
		case step == 1 || step == -1:
			inARow++
			fallthrough
		default:
			direction = step
		}
		if last, seen = number, seen+1; inARow == 2 || inARow == 1 && first <= 1 || seen == longRun {
			return true
		}
	}
	return all && inARow > 0
}

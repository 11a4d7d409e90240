package files

import (
	"strings"
	"unicode"
)

// Printable keeps a user's text on one line and out of the terminal's controls:
// each kind of space becomes a plain one, and each control character U+FFFD.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Cell is Printable for a field of a CSV file. Text that a spreadsheet would take
// for a formula, a number or a date gets an apostrophe in front.
func Cell(text string) string {
	text = Printable(text)
	if isValue(strings.TrimSpace(text)) {
		return "'" + text
	}
	return text
}

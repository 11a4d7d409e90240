package files

import (
	"strings"
	"unicode"
)

// Printable keeps a user's text on one line and out of the terminal's controls:
// each kind of space becomes a plain one, and each control character U+FFFD. A mark of
// direction stays, since it does no more than a letter of that direction would.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || Reorders(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Reorders reports whether r is an override, embedding or isolate of direction, or the end of one.
func Reorders(r rune) bool {
	const marks = "\u200e\u200f\u061c"
	return unicode.Is(unicode.Bidi_Control, r) && !strings.ContainsRune(marks, r)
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

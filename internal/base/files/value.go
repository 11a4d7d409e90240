package files

import (
	"regexp"
	"strings"
)

// figures matches text with no letters but those of a month, an exponent or a time of day.
var figures = regexp.MustCompile(`(?i)^(\PL|\d ?(e|t|[ap]m?)|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)+$`)

// isValue reports whether a spreadsheet may read a cell as anything but text.
func isValue(cell string) bool {
	return strings.IndexAny(cell, "=+-@") == 0 || strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false") ||
		strings.ContainsAny(cell, "0123456789") && figures.MatchString(cell)
}

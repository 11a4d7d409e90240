package sheet

import (
	"regexp"
	"strings"
)

// IsComment tells a remark from a first cell such as # or #12.
func IsComment(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "# ") }

var failedFormula = regexp.MustCompile(`^#(?:[¡¿]?\p{Lu}[\p{Lu}_/0]+[!?]|\p{Lu}/\p{Lu}|NV)[ "]*(?:$|[` + Separators + `])`)

// IsFailedFormula reports whether text begins with the cell that a spreadsheet saves for a
// formula that failed, such as #DIV/0!, #NAME? or the German #NV.
func IsFailedFormula(text string) bool { return failedFormula.MatchString(text) }

// uncommented returns what comes before a line's comment, which starts with #. A failed formula
// starts none, or the rest of its row would be lost without a word.
func uncommented(line string) string {
	for i, c := range line {
		if c == '#' && !IsFailedFormula(line[i:]) {
			return line[:i]
		}
	}
	return line
}

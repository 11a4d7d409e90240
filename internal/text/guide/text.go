package guide

import (
	"regexp"
	"strings"
)

// fullLine matches as many words as an indented line of 80 columns holds.
var fullLine = regexp.MustCompile(`(.{1,76})(?: |$)`)

// Indent sets a paragraph under its title, for a terminal.
func Indent(text string) string {
	return "  " + strings.TrimSpace(fullLine.ReplaceAllString(text, "$1\n  "))
}

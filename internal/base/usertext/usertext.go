// Package usertext holds what the parsers of every game share: tidying typed text, and
// quoting it in a message.
package usertext

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/senet/senet/internal/base/badinput"
)

// MaxLength is the most bytes that a position, a move or a rule set may take.
const MaxLength = 1024

// Tidy lowers the case of typed text, undoes what word processors do to dashes, arrows,
// spaces and the letter x, and drops surrounding quotes. what names the text in
// the error for one that is too long.
func Tidy(what, text string) (string, error) {
	if len(text) > MaxLength {
		return "", badinput.Errorf("the %s is %d bytes long; the limit is %d", what, len(text), MaxLength)
	}
	return strings.Trim(strings.Map(plain, text), ` "'“”‘’`), nil
}

func plain(r rune) rune {
	switch {
	case r < unicode.MaxASCII && r >= ' ':
		return unicode.ToLower(r)
	case unicode.Is(unicode.Dash, r), r == '→':
		return '-'
	case r >= '！' && r <= '～': // the full-width forms of ASCII
		return unicode.ToLower(r - '！' + '!')
	case r == '×':
		return 'x'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // invisible: byte-order marks, zero-width spaces
		return -1
	}
	return unicode.ToLower(r)
}

// Words splits text at spaces, commas and semicolons.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
}

// Quote makes a user's text safe and short enough for a one-line message.
func Quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

// Capital begins one of the product's own words, which are ASCII, with a capital.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// List joins choices as "a, b or c".
func List[T any](items []T) string {
	var text strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			text.WriteString(" or ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}

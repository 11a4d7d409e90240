package record

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameKey is equal for two spellings of one player's name: those that differ only in letter case,
// in how an accent or a wide letter is encoded, or in the kind of apostrophe, hyphen or space.
func NameKey(name string) string {
	// Before the decomposition, which makes of ´ a space and an accent, and after, which can leave a ʼ.
	name = norm.NFKD.String(strings.Map(plainMark, name))
	name = strings.Map(plainMark, norm.NFKD.String(cases.Fold().String(name)))
	return strings.Join(strings.Fields(name), " ")
}

func plainMark(r rune) rune {
	switch {
	case strings.ContainsRune("‘’‛ʼʻ′´`", r):
		return '\''
	case strings.ContainsRune("“”„", r):
		return '"'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector): // invisible
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	}
	return r
}

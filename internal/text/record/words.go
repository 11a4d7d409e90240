package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/sheet"
)

var (
	// unfinished is the first piece of a turn that was typed with spaces inside.
	unfinished = regexp.MustCompile(`^(\d+[:?]|(\d+:)?\d+(x|-+>?))$`)
	// sign is what stands between the numbers of a turn.
	sign = regexp.MustCompile(`^([:?x]|-+>?)$`)
	// dressed is a turn between its number, as in "12.", and its marks, as in "?!".
	dressed   = regexp.MustCompile(`(?s)^(?:\(?\d+(?:\.+|\)))?(.*?)[.!?]*$`)
	turnLike  = regexp.MustCompile(`^(\d[:?]|\d\d?(x|-+>?)(\d\d?|off|water)$|pass$)`)
	wholeTurn = regexp.MustCompile(`^\d(:(\d+(x|-+>?)\w|pass)|\?\d)`)
	// idle is a score, or no more than punctuation, such as a ruled line.
	idle = regexp.MustCompile(`^(1-0|0-1|1/2-1/2|½-½|[[:punct:]]*)$`)
	// speaker is a player's name before a turn.
	speaker = regexp.MustCompile(`^\pL+:$`)
)

// longestTurn is more bytes than the pieces of a turn come to. Joining stops there, so
// that a long line costs no more than its length.
const longestTurn = 32

// words splits a line into turns and whatever else it holds, and joins the pieces
// of a turn typed with spaces. The first piece may be carried over from the line
// before, and the last may be left for the next.
//
// Pieces in different cells join only round a sign that has a cell to itself, as in
// 9,-,11, or after a throw's colon. Any other number beside a turn is no part of it.
func words(carried, line string) (whole []string, left string, err error) {
	word, afterSign := carried, false
	flush := func() {
		if !unfinished.MatchString(word) {
			word = dressed.FindStringSubmatch(word)[1]
		}
		if !idle.MatchString(word) {
			whole = append(whole, word)
		}
	}
	cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(sheet.Separators, r) })
	for column, cell := range cells {
		fields := strings.Fields(cell)
		for i, field := range fields {
			if field, err = usertext.Tidy("move", field); err != nil {
				return nil, "", err
			} else if field == "" {
				continue
			}
			joins := unfinished.MatchString(word) || strings.ContainsAny(field[:1], ":?x-") && endsInDigit(word)
			if newCell := i == 0 && (column > 0 || len(cells) > 1 && len(fields) == 1); joins && newCell {
				joins = afterSign || strings.HasSuffix(word, ":") || sign.MatchString(field) && unfinished.MatchString(word+field)
			}
			if joins && len(word) < longestTurn {
				word += field
			} else {
				flush()
				word = field
			}
			afterSign = sign.MatchString(field)
		}
	}
	if unfinished.MatchString(word) {
		return whole, word, nil
	}
	flush()
	return whole, "", nil
}

func endsInDigit(word string) bool { return word != "" && isNumber(word[len(word)-1:]) }

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

var sideNames = map[string]game.Side{
	"c": game.First, "cone": game.First, "cones": game.First, "lion": game.First,
	"s": game.Second, "spool": game.Second, "spools": game.Second, "lioness": game.Second,
}

// sideNamed reads a word in lower case, with or without a colon or a full stop after it.
func sideNamed(word string) (game.Side, bool) {
	side, ok := sideNames[strings.TrimRight(word, ":.")]
	return side, ok
}

func isSide(word string) bool {
	_, ok := sideNamed(word)
	return ok
}

// isLabel reports whether a word says who makes a turn.
func isLabel(word string) bool { return isSide(word) || speaker.MatchString(word) }

// holdsTurns is areTurns for text.
func holdsTurns(text string) bool {
	whole, _, _ := words("", text) // none if a word is too long
	return areTurns(whole)
}

// areTurns tells a line of moves, mistyped or not, from a title. It starts like a turn,
// or holds a whole one or two without their throws; one alone may be a date.
func areTurns(words []string) bool {
	if len(words) > 2 && isLabel(words[0]) && len(words[1]) == 1 { // a name, then a throw
		words = words[1:]
	}
	seen := 0
	for i, word := range slices.DeleteFunc(slices.Clone(words), func(word string) bool { return isNumber(word) || isSide(word) }) {
		if turnLike.MatchString(word) {
			if seen++; i == 0 || seen == 2 || wholeTurn.MatchString(word) {
				return true
			}
		}
	}
	return false
}

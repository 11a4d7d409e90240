package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
)

var (
	// unfinished is the first piece of a turn that was typed with spaces inside.
	unfinished = regexp.MustCompile(`^(\d+[:?]|(\d+:)?\d+(x|-+>?))$`)
	// dressed is a turn between its number, as in "12.", and its marks, as in "?!".
	dressed   = regexp.MustCompile(`(?s)^(?:\(?\d+(?:\.+|\)))?(.*?)[.!?]*$`)
	turnLike  = regexp.MustCompile(`^(\d[:?]|\d\d?(x|-+>?)(\d\d?|off|water)$|pass$)`)
	wholeTurn = regexp.MustCompile(`^\d(:(\d+(x|-+>?)\w|pass)|\?\d)`)
	// idle is a score, or no more than punctuation, such as a ruled line.
	idle = regexp.MustCompile(`^(1-0|0-1|1/2-1/2|½-½|[[:punct:]]*)$`)
)

// words splits a line into turns and whatever else it holds, and joins the pieces
// of a turn typed with spaces. The first piece may be carried over from the line
// before, and the last may be left for the next.
func words(carried, line string) (whole []string, left string, err error) {
	fields := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '|' })
	word := carried
	flush := func() {
		if word = dressed.FindStringSubmatch(word)[1]; !idle.MatchString(word) {
			whole = append(whole, word)
		}
	}
	for _, field := range fields {
		if field, err = notation.Tidy("move", field); err != nil {
			return nil, "", err
		}
		switch {
		case field == "":
		case unfinished.MatchString(word), strings.ContainsAny(field[:1], ":?x-") && endsInDigit(word):
			word += field
		default:
			flush()
			word = field
		}
	}
	if unfinished.MatchString(word) {
		return whole, word, nil
	}
	flush()
	return whole, "", nil
}

func endsInDigit(word string) bool { return word != "" && isNumber(word[len(word)-1:]) }

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }

// areTurns tells a line of moves, mistyped or not, from a title. It starts like a turn,
// or holds a whole one or two without their throws; one alone may be a date.
func areTurns(words []string) bool {
	seen := 0
	for i, word := range slices.DeleteFunc(slices.Clone(words), isNumber) {
		if turnLike.MatchString(word) {
			if seen++; i == 0 || seen == 2 || wholeTurn.MatchString(word) {
				return true
			}
		}
	}
	return false
}

// replay checks turns against the rules as it adds them to a record.
type replay struct {
	*Record
	state game.State
}

// play adds the turns of one line. A bare number before a turn is the turn's number,
// or else its throw.
func (r *replay) play(words []string) error {
	for i := 0; i < len(words); i++ {
		word, number := words[i], len(r.Turns)+1
		if isNumber(word) && i+1 < len(words) {
			switch next := words[i+1]; {
			case strings.ContainsAny(next, ":?"), word == strconv.Itoa(number) && next != "pass":
				continue
			case !isNumber(next):
				word += ":" + next
				i++
			}
		}
		if err := r.add(word); err != nil {
			return notation.Errorf("move %d: %w", number, err)
		}
	}
	return nil
}

func (r *replay) add(word string) error {
	switch {
	case len(r.Turns) == MaxTurns:
		return notation.Errorf("the limit is %d moves a game", MaxTurns)
	case strings.ContainsRune(word, utf8.RuneError):
		return notation.Errorf("%s is neither UTF-8 nor UTF-16: save the file as UTF-8", notation.Quote(word))
	}
	turn, err := game.ParseTurn(r.state, word)
	if err != nil {
		return err
	}
	r.Turns = append(r.Turns, turn)
	r.state = turn.After(r.state)
	return nil
}

// ParseTurns reads turns alone, as a command line or a link gives them, and returns
// the game that they make from start.
func ParseTurns(start game.State, text string) (*Record, error) {
	turns, left, err := words("", text)
	if err != nil {
		return nil, err
	}
	if left != "" {
		turns = append(turns, left)
	}
	r := replay{&Record{Start: start}, start}
	if err := r.play(turns); err != nil {
		return nil, err
	}
	return r.Record, nil
}

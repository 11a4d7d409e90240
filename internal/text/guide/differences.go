package guide

import (
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// Difference is a question that a rule set does not answer as standard does.
type Difference struct {
	Option   string `json:"option"` // as written, such as "water=stay"
	Question string `json:"question"`
	Answer   string `json:"answer"`
	Standard string `json:"standard"` // standard's answer
}

// TakesOptions reports whether senet.Options apply to a game.
func TakesOptions(rules game.Rules) bool {
	board, onSquares := rules.Senet()
	return onSquares && !board.Captures()
}

func differences(rules, from game.Rules) []Difference {
	all := []Difference{}
	if !TakesOptions(rules) {
		return all
	}
	board, _ := rules.Senet()
	base, _ := from.Senet()
	ours, theirs := board.Choices(), base.Choices()
	for i, option := range senet.Options() {
		if ours[i] != theirs[i] {
			all = append(all, Difference{ours[i].Spelling, option.Question, answer(board, option, ours[i]), answer(base, option, theirs[i])})
		}
	}
	return all
}

// answer is a choice's meaning, with any list written out.
func answer(rules senet.Rules, option senet.Option, choice senet.Choice) string {
	switch listed := Listed(rules.Setting(option.Name)); {
	case option.Kind == senet.ListOfWeights && rules.Lots() == senet.OtherLots:
		return "Lots that give " + odds(rules)
	case !IsList(option) || listed == 0:
		return choice.Meaning
	default:
		return every(runs(listed))
	}
}

// IsList reports whether an option's value is a set of squares or of throws.
func IsList(option senet.Option) bool {
	return option.Kind == senet.ListOfSquares || option.Kind == senet.ListOfThrows
}

// Listed returns the numbers in a value such as "26+28", and none for a word such as "all".
func Listed(value string) (numbers senet.Bitboard) {
	for word := range strings.SplitSeq(value, "+") {
		if number, err := strconv.ParseUint(word, 10, 5); err == nil {
			numbers |= senet.Square(number).Bit()
		}
	}
	return numbers
}

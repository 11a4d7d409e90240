package pageview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

// Form is the dialog in which rules are chosen, as one rule set fills it in.
type Form struct {
	Setting   Setting       `json:"setting"`
	Names     []guide.Named `json:"names"`
	Questions []Question    `json:"questions"` // none for a game that takes no options
}

// Question is one of senet.Options. Its answer is a choice's spelling or, if it has
// boxes, its name, "=" and the ticked numbers joined by "+". If it has weights, it may also be
// their Name, "=" and any weights joined so.
type Question struct {
	Name    string   `json:"name"`
	Group   string   `json:"group"`
	Text    string   `json:"text"`
	Moot    bool     `json:"moot"` // the other answers leave it nothing to decide
	Choices []Answer `json:"choices"`
	Boxes   []Box    `json:"boxes"`
	Weights *Weights `json:"weights,omitempty"`
}

// Weights is how often each number comes, from 1 up.
type Weights struct {
	Name string `json:"name"`
	Each []int  `json:"each"`
}

// Answer is a choice that a question offers.
type Answer struct {
	Spelling string `json:"spelling"`
	Meaning  string `json:"meaning"`
	Chosen   bool   `json:"chosen"`
}

// number returns the value of an answer such as pieces=7, and 0 for any other kind.
func (a Answer) number() int {
	_, value, _ := strings.Cut(a.Spelling, "=")
	number, _ := strconv.Atoi(value)
	return number
}

// Box is a square or a throw that a list can hold.
type Box struct {
	Number int  `json:"number"`
	Ticked bool `json:"ticked"`
	Moot   bool `json:"moot"`
}

// FormFor fills the dialog in for a rule set, after some new answers parted by commas.
func FormFor(rules game.Rules, answers string) (Form, error) {
	answers, err := usertext.Tidy("list of answers", answers)
	if err != nil {
		return Form{}, err
	}
	board, _ := rules.Senet()
	for _, answer := range usertext.Words(answers) {
		if !guide.TakesOptions(rules) {
			return Form{}, badinput.Errorf("%s takes no options", rules)
		}
		if board, err = guide.Amend(board, answer); err != nil {
			return Form{}, err
		}
		rules = game.FromSenet(board)
	}
	form := Form{SettingFor(rules), guide.Names(), []Question{}}
	if guide.TakesOptions(rules) {
		chosen := board.Choices()
		for i, option := range senet.Options() {
			form.Questions = append(form.Questions, ask(board, option, chosen[i]))
		}
	}
	return form, nil
}

func ask(rules senet.Rules, option senet.Option, chosen senet.Choice) Question {
	q := Question{Name: option.Name, Group: option.Group, Text: option.Question, Boxes: boxes(rules, option)}
	for _, choice := range option.Choices {
		_, value, _ := strings.Cut(choice.Spelling, "=")
		// A list among the choices is only an example. That of weights stands for all others, which have its meaning.
		if !guide.IsList(option) || guide.Listed(value) == 0 {
			q.Choices = append(q.Choices, Answer{choice.Spelling, choice.Meaning, choice.Meaning == chosen.Meaning})
		}
	}
	if names := option.Names(); option.Kind == senet.ListOfWeights {
		q.Weights = &Weights{Name: names[len(names)-1]}
		for t := range senet.Throw(senet.MaxThrow) {
			q.Weights.Each = append(q.Weights.Each, rules.Weight(t+1))
		}
	}
	// Numbers read best in order, though an option lists standard's first.
	if !slices.ContainsFunc(q.Choices, func(a Answer) bool { return a.number() == 0 }) {
		slices.SortFunc(q.Choices, func(a, b Answer) int { return a.number() - b.number() })
	}
	q.Moot = option.Kind == senet.OneChoice && !slices.ContainsFunc(option.Choices, func(c senet.Choice) bool {
		return c != chosen && decides(rules, c.Spelling)
	})
	return q
}

// decides reports whether an answer changes the rules, and turns on no other option to do so.
func decides(rules senet.Rules, answer string) bool {
	amended, err := guide.Amend(rules, answer)
	standard, before := senet.Rules{}.Choices(), rules.Choices()
	for i, after := range amended.Choices() {
		if after.Spelling != answer && after != before[i] && before[i] == standard[i] {
			return false
		}
	}
	return err == nil && amended != rules
}

func boxes(rules senet.Rules, option senet.Option) []Box {
	all := []Box{}
	switch value := rules.Setting(option.Name); option.Kind {
	case senet.OneChoice, senet.ListOfWeights:
	case senet.ListOfThrows:
		for _, chance := range rules.Chances() {
			all = append(all, Box{Number: int(chance.Throw), Ticked: rules.ThrowsAgain(chance.Throw)})
		}
	case senet.ListOfSquares:
		for square := range senet.Span(1, senet.Last).Squares() {
			alone, err := guide.Amend(rules, fmt.Sprint(option.Name, "=", square))
			moot := err != nil || alone.Setting(option.Name) == "none"
			all = append(all, Box{int(square), !moot && value == "all" || guide.Listed(value).Has(square), moot})
		}
	}
	return all
}

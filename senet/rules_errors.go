package senet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// unknown refuses the first of some words, which is neither a name nor an option.
func unknown(words []string) error {
	var value string // that follows it, which tells water=stay from water=start
	if len(words) > 2 && words[1] == "=" {
		value = words[2]
	} else {
		value = words[0][len(strings.TrimRight(words[0], "0123456789")):] // as in pieces10
	}
	known, meant := []string{"mehen"}, map[string]*Option{}
	for _, name := range names {
		known = append(known, name.Name)
	}
	for i := range options {
		for _, o := range options[i].written() {
			known, meant[o.Name] = append(known, o.Name), &o
			for _, c := range o.Choices {
				known = append(known, c.Spelling)
			}
		}
	}
	nearest := usertext.Nearest(words[0], known)
	name, _, _ := strings.Cut(nearest, "=")
	switch o := meant[name]; {
	case o == nil || nearestChoice(o, "") == name: // it takes no value, though it may end in digits as pass26 does
	case outOfRange(o, value) != "":
		nearest = name + " (" + outOfRange(o, value) + ")"
	case nearest == name:
		nearest = nearestChoice(o, value)
	}
	return badinput.Errorf("unknown rule %s: the nearest is %s, if that is what was meant", usertext.Quote(words[0]), nearest)
}

// nearestChoice returns the spelling of the choice that a value is most like. Where the
// option's name is a spelling by itself, it returns that.
func nearestChoice(o *Option, value string) string {
	values, spelling := []string{}, map[string]string{}
	choices := slices.Clone(o.Choices)
	if first := choices[0]; first.odds == 0 { // a tie is not for the default
		choices = append(choices[1:], first)
	}
	for _, c := range choices {
		if c.Spelling == o.Name {
			return o.Name
		}
		values, spelling[c.value] = append(values, c.value), c.Spelling
	}
	if value == "" {
		return spelling[values[0]]
	}
	return spelling[usertext.Nearest(value, values)]
}

// unknownValue refuses the words that follow an option's name.
func unknownValue(o *Option, words []string) error {
	switch {
	case o.Kind == ListOfSquares && len(words) == 0:
		return badinput.Errorf("%s needs its squares, as in %s", o.Name, o.Choices[1].Spelling)
	case len(words) == 0:
		return badinput.Errorf("%s needs a value: write %s", o.Name, spellings(o))
	case outOfRange(o, words[0]) != "":
		return badinput.Errorf("%s is out of range: %s", usertext.Quote(o.Name+"="+words[0]), outOfRange(o, words[0]))
	}
	return badinput.Errorf("unknown rule %s: the nearest is %s, of %s", usertext.Quote(o.Name+"="+words[0]), nearestChoice(o, words[0]), spellings(o))
}

// outOfRange says what an option takes, if a value is a number that is none of its Choices.
// Otherwise it returns "".
func outOfRange(o *Option, value string) string {
	var numbers []int
	var all []string
	for _, c := range o.Choices {
		if number, err := strconv.Atoi(c.value); err == nil {
			numbers = append(numbers, number)
		}
		all = append(all, c.value)
	}
	switch {
	case !numeral.MatchString(value) || slices.Contains(all, value):
		return ""
	case o.Kind == ListOfSquares:
		return fmt.Sprintf("%s takes squares from 1 to %d", o.Name, Last)
	case o.Kind == ListOfThrows:
		return throwRange
	case o.Kind == ListOfWeights:
		return weightRange
	case len(numbers) == len(all) && len(numbers) > 2 && slices.Max(numbers)-slices.Min(numbers) == len(numbers)-1:
		return fmt.Sprintf("%s takes a whole number from %d to %d", o.Name, slices.Min(numbers), slices.Max(numbers))
	}
	return o.Name + " takes " + usertext.List(all)
}

const throwRange = "throws are from 1 to 5, or to 6 under some rules"

var numeral = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

func spellings(o *Option) string {
	var all []string
	for _, c := range o.Choices {
		all = append(all, c.Spelling)
	}
	if o.Kind != OneChoice {
		i := slices.IndexFunc(all, func(spelling string) bool { return strings.Contains(spelling, "+") })
		all[i] = "a list such as " + all[i]
	}
	return usertext.List(all)
}

func contradiction(o *Option, a, b written) error {
	hint := "keep one"
	if o.Kind == ListOfSquares || o.Kind == ListOfThrows {
		hint = "write " + o.Name + "= once, with its whole list"
	}
	return badinput.Errorf("%s contradicts %s: %s", b.text, a.text, hint)
}

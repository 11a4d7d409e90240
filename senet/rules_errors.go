package senet

import (
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// unknown refuses the first of some words, which is neither a name nor an option.
func unknown(words []string) error {
	var value string // that follows it, which tells water=stay from water=start
	if len(words) > 2 && words[1] == "=" {
		value = words[2]
	}
	known, meant := []string{"mehen"}, map[string]string{}
	for _, name := range names {
		known = append(known, name.Name)
	}
	for i := range options {
		o := &options[i]
		known, meant[o.Name] = append(known, o.Name), nearestChoice(o, value)
		for _, c := range o.Choices {
			known = append(known, c.Spelling)
		}
	}
	nearest := usertext.Nearest(words[0], known)
	if spelling, isOption := meant[nearest]; isOption {
		nearest = spelling
	}
	return badinput.Errorf("unknown rule %s: the nearest is %s, and `senet rules` lists them all", usertext.Quote(words[0]), nearest)
}

// nearestChoice returns the spelling of the choice that a value is most like. Where the
// option's name is a spelling by itself, it returns that.
func nearestChoice(o *Option, value string) string {
	values, spelling := []string{}, map[string]string{}
	for _, c := range append(o.Choices[1:len(o.Choices):len(o.Choices)], o.Choices[0]) { // a tie is not for the default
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
	}
	return badinput.Errorf("unknown rule %s: the nearest is %s, of %s", usertext.Quote(o.Name+"="+words[0]), nearestChoice(o, words[0]), spellings(o))
}

func spellings(o *Option) string {
	var all []string
	for _, c := range o.Choices {
		all = append(all, c.Spelling)
	}
	if o.Kind != OneChoice {
		all[1] = "a list such as " + all[1]
	}
	return usertext.List(all)
}

func contradiction(a, b written) error {
	hint := "keep one"
	if name, list, _ := strings.Cut(a.text, "="); strings.Contains(list+b.text, "+") {
		hint = "write " + name + "= once, with its whole list"
	}
	return badinput.Errorf("%s contradicts %s: %s", b.text, a.text, hint)
}

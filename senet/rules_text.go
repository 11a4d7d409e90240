package senet

import (
	"slices"
	"strings"
	"sync"
)

// Setting returns the value that r gives the option of some name, as it is written after the
// equals sign: "stay" for "water", "yes" or "no" for "bump". It is empty if there is no such option.
// Of "blank", "die" and "odds", only the one that r is spelt with has a value.
func (r Rules) Setting(name string) string {
	named := func(o Option) bool { return o.Name == name }
	i := slices.IndexFunc(options, func(o Option) bool { return named(o) || slices.ContainsFunc(o.forms, named) })
	if i < 0 {
		return ""
	}
	choice := r.choice(&options[i])
	if options[i].forms != nil && !strings.HasPrefix(choice.Spelling, name+"=") {
		return ""
	}
	return choice.value
}

// Choices returns r's value of each of Options, in their order. Bell's game has none of its own.
func (r Rules) Choices() []Choice {
	choices := make([]Choice, len(options))
	for i := range options {
		choices[i] = r.choice(&options[i])
	}
	return choices
}

func (r Rules) choice(o *Option) Choice {
	var list Bitboard
	switch o.Kind {
	case OneChoice:
		i := slices.IndexFunc(o.Choices, func(c Choice) bool { return r.has(c.flag) })
		return o.Choices[max(i, 0)]
	case ListOfWeights:
		if i := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.odds == r.odds }); i >= 0 {
			return o.Choices[i]
		}
		form, text := &o.forms[len(o.forms)-1], r.weights().String()
		return lots(text, r.weights(), form.Choices[0].Meaning).spelt(form.Name + "=" + text)
	case ListOfThrows:
		if list = r.again(); !r.has(anyAgain) {
			return o.Choices[0]
		}
	case ListOfSquares:
		list = *o.squares(&r)
	}
	text := string(appendSquares(nil, list, '+'))
	if list == 0 {
		text = "none"
	} else if o.whole != nil && list == o.whole(r) {
		text = "all"
	}
	if i := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.value == text }); i >= 0 {
		return o.Choices[i]
	}
	return Choice{Spelling: o.Name + "=" + text, Meaning: o.Choices[1].Meaning, value: text}
}

// spokenNames holds the rule sets that are spelt by name alone. Common is not among them,
// since stored data already has it written out.
var spokenNames = sync.OnceValue(func() map[Rules]string {
	spoken := map[Rules]string{}
	for _, name := range []string{"kendall", "jequier"} {
		r, _ := ParseRules(name) // the tests read every name
		spoken[r] = name
	}
	return spoken
})

// String returns the one spelling that files and JSON use, such as "kendall" or
// "standard,enemy-blockade,backward,safe=26+28".
func (r Rules) String() string {
	if name, ok := spokenNames()[r]; ok {
		return name
	}
	words := []string{r.GameName()}
	r.flags &^= sevenPieces // the name says so
	for i := range options {
		if c := r.choice(&options[i]); c != options[i].Choices[0] {
			words = append(words, c.Spelling)
		}
	}
	return strings.Join(words, ",")
}

// Short returns a spelling for people: the nearest name and what differs from it, such as
// "jequier,pieces=3". ParseRules reads it. Names may be added, so store String.
func (r Rules) Short() string {
	// Another name must save two options, or it is more puzzling than the options themselves.
	best := r.String()
	fewest := strings.Count(best, ",") - 1
	for _, name := range names {
		if fewest <= 0 {
			break
		}
		if words := r.changesFrom(name.Name); words != nil && len(words)-1 < fewest {
			best, fewest = strings.Join(words, ","), len(words)-1
		}
	}
	return best
}

// changesFrom returns a name and the fewest options that make r of it, or nil if none do.
func (r Rules) changesFrom(name string) []string {
	spells := func(words []string) bool {
		spelt, err := ParseRules(strings.Join(words, ","))
		return err == nil && spelt == r
	}
	named, _ := ParseRules(name) // the tests read every name
	words, theirs := []string{name}, named.Choices()
	for i, ours := range r.Choices() {
		// With no backward move, to say how it is made would turn it on.
		if ours != theirs[i] && (r.has(backward) || options[i].mask()&anyBack == 0) {
			words = append(words, ours.Spelling)
		}
	}
	if !spells(words) {
		return nil
	}
	for i := len(words) - 1; i > 0; i-- { // some follow from others
		if fewer := slices.Delete(slices.Clone(words), i, i+1); spells(fewer) {
			words = fewer
		}
	}
	return words
}

package senet

import (
	"maps"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// value is what has been written for an option: a choice's flag or odds, or a list as a Bitboard.
type value uint64

// usualThrows is the value of again=default. No list has that bit.
const usualThrows value = 1

// written is one option as it stands in the text.
type written struct {
	value value
	text  string
}

// reader takes a rule set's words apart.
type reader struct {
	words    []string // not yet read
	game     string   // one of gameNames
	preset   string   // any other name
	settings map[*Option]written
}

// ParseRules reads NAME[,OPTION…], in any order and letter case. Without a name the game is
// standard. A written option replaces the name's own. See [Names] and [Options].
func ParseRules(text string) (Rules, error) {
	text, err := usertext.Tidy("rule set", text)
	if err != nil {
		return Rules{}, err
	}
	typed, err := read(text)
	if err != nil {
		return Rules{}, err
	}
	settings := map[*Option]written{}
	for _, name := range names {
		if name.Name == typed.game || name.Name == typed.preset {
			own, _ := read(name.Options) // the tests read every name
			maps.Copy(settings, own.settings)
		}
	}
	if err := typed.implyBackward(); err != nil {
		return Rules{}, err
	}
	maps.Copy(settings, typed.settings)
	r, err := build(settings)
	if err != nil || typed.game != bellName {
		return r, err
	}
	if r != (Rules{}) {
		return Rules{}, badinput.Errorf("bell takes no options: they are for standard and seven")
	}
	return Rules{flags: bell}, nil
}

func read(text string) (*reader, error) {
	plain := strings.NewReplacer("+", " ", "=", " = ", "_", "-", "é", "e", "e\u0301", "e", "backwards", "backward")
	in := &reader{words: usertext.Words(plain.Replace(text)), settings: map[*Option]written{}}
	for len(in.words) > 0 {
		if err := in.next(); err != nil {
			return nil, err
		}
	}
	return in, nil
}

// length returns how many of the next words spell a term, with or without its hyphens, or 0.
func (in *reader) length(term string) int {
	rest := strings.ReplaceAll(term, "-", "")
	for i, word := range in.words {
		var ok bool
		if rest, ok = strings.CutPrefix(rest, strings.ReplaceAll(word, "-", "")); !ok {
			break
		} else if rest == "" {
			return i + 1
		}
	}
	return 0
}

// take reads a term, if it comes next.
func (in *reader) take(term string) bool {
	n := in.length(term)
	in.words = in.words[n:]
	return n > 0
}

// next reads a name or an option.
func (in *reader) next() error {
	if in.take("=") {
		return nil
	}
	for _, name := range names {
		if in.take(name.Name) {
			return in.name(name.Name)
		}
	}
	for i := range options {
		o := &options[i]
		for _, c := range o.Choices {
			if !strings.Contains(c.Spelling, "=") && in.take(c.Spelling) {
				return in.switched(o, c)
			}
		}
		for _, form := range o.written() {
			if in.take(form.Name) {
				w, err := in.value(&form)
				if err != nil {
					return err
				}
				return in.set(o, w)
			}
		}
	}
	return unknown(in.words)
}

func (in *reader) name(name string) error {
	slot, kind := &in.preset, "rule sets"
	if slices.Contains(gameNames[:], name) {
		slot, kind = &in.game, "games"
	}
	if *slot != "" && *slot != name {
		return badinput.Errorf("the rules name two %s, %s and %s", kind, *slot, name)
	}
	*slot = name
	return nil
}

// switched sets a choice with a word of its own, by the yes or no that may follow it.
func (in *reader) switched(o *Option, c Choice) error {
	switch {
	case !in.take("="): // as in "backward, no blockade"
	case slices.ContainsFunc([]string{"no", "off", "false"}, in.take):
		c = o.Choices[0]
	case slices.ContainsFunc([]string{"yes", "on", "true"}, in.take):
	case len(in.words) > 0 && numeral.MatchString(in.words[0]):
		return badinput.Errorf("%s takes yes or no, and not the number %s", c.Spelling, usertext.Quote(in.words[0]))
	}
	return in.set(o, written{value(c.flag), c.Spelling})
}

// value reads what follows an option's name.
func (in *reader) value(o *Option) (written, error) {
	in.take("=")
	if o.Kind == ListOfWeights {
		return in.weights(o)
	} else if o.Kind != OneChoice {
		return in.list(o)
	}
	// The longest first, since 15-only may be typed as two words.
	c := slices.MaxFunc(o.Choices, func(a, b Choice) int { return in.length(a.value) - in.length(b.value) })
	negative := len(in.words) > 0 && in.words[0][0] == '-' && numeral.MatchString(in.words[0]) // take passes over hyphens
	if negative || !in.take(c.value) {
		return written{}, unknownValue(o, in.words)
	}
	return written{value(c.flag) | value(c.odds), c.Spelling}, nil
}

// numbers reads the words that come next and begin with a digit.
func (in *reader) numbers() (numbers []string) {
	for ; len(in.words) > 0 && in.words[0][0] >= '0' && in.words[0][0] <= '9'; in.words = in.words[1:] {
		numbers = append(numbers, in.words[0])
	}
	return numbers
}

func (in *reader) weights(o *Option) (written, error) {
	numbers := in.numbers()
	if numbers == nil || len(in.words) > 0 && numeral.MatchString(in.words[0]) { // one below zero
		return written{}, unknownValue(o, in.words)
	}
	w, err := parseWeights(numbers)
	return written{value(w ^ sticksWithFive), o.Name + "=" + strings.Join(numbers, "+")}, err
}

func (in *reader) list(o *Option) (written, error) {
	switch {
	case in.take("none"):
		return written{0, o.Name + "=none"}, nil
	case o.Kind == ListOfSquares && in.take("all"):
		return written{value(Span(1, Last)), o.Name + "=all"}, nil
	case o.Kind == ListOfThrows && in.take("default"):
		return written{usualThrows, o.Name + "=default"}, nil
	}
	var list Bitboard
	for _, word := range in.numbers() {
		number, err := parseSquare(word)
		switch {
		case err != nil && o.Kind == ListOfThrows:
			return written{}, badinput.Errorf("in %s=, %s is not a throw: %s", o.Name, usertext.Quote(word), throwRange)
		case err != nil:
			return written{}, badinput.Errorf("in %s=, %w", o.Name, err)
		case o.barred.Has(number):
			return written{}, badinput.Errorf("%s= cannot list %d, which is the water", o.Name, number)
		}
		list |= number.Bit()
	}
	if list == 0 {
		return written{}, unknownValue(o, in.words)
	}
	return written{value(list), o.Name + "=" + string(appendSquares(nil, list, '+'))}, nil
}

func (in *reader) set(o *Option, w written) error {
	if earlier, twice := in.settings[o]; twice && earlier.value != w.value {
		agreed := false
		if o.agree != nil {
			w.value, agreed = o.agree(earlier.value, w.value)
		}
		if !agreed {
			return contradiction(o, earlier, w)
		}
	}
	in.settings[o] = w
	return nil
}

// implyBackward turns backward on if something is said of how it is done.
func (in *reader) implyBackward() error {
	o := &options[slices.IndexFunc(options, func(o Option) bool { return o.mask() == backward })]
	for i := range options {
		detail := &options[i]
		if w, ok := in.settings[detail]; ok && detail.mask()&anyBack != 0 && (w.value != 0 || detail.mask() == anyBackFrom) {
			if err := in.set(o, written{value(backward), w.text}); err != nil {
				return err
			}
		}
	}
	return nil
}

// mask returns the flags of all an option's choices.
func (o Option) mask() (all flags) {
	for _, c := range o.Choices {
		all |= c.flag
	}
	return all
}

func build(settings map[*Option]written) (r Rules, err error) {
	for i := range options { // in order, since which throws there are comes before which earn another
		switch w, ok := settings[&options[i]]; {
		case !ok:
		case options[i].Kind == OneChoice:
			r.flags |= flags(w.value)
		case options[i].Kind == ListOfWeights:
			r.odds = weights(w.value)
		case options[i].Kind == ListOfSquares:
			*options[i].squares(&r) = Bitboard(w.value)
		case w.value != usualThrows:
			if r, err = r.withAgain(w); err != nil {
				return Rules{}, err
			}
		}
	}
	return r.tidy(), nil
}

func (r Rules) withAgain(w written) (Rules, error) {
	list, throws := Bitboard(w.value), r.throws()
	if stray := list &^ throws; stray != 0 {
		hint := ""
		if stray.Lowest() == 6 && r.Lots() == Sticks {
			hint = ", unless you add blank=6 or die=6"
		}
		return r, badinput.Errorf("%s names a %d, but %s%s", w.text, stray.Lowest(), r.given(), hint)
	}
	if list == throws {
		return r, badinput.Errorf("%s names every throw, so that a turn might never end: leave one out, as in again=%s",
			w.text, appendSquares(nil, r.again(), '+'))
	}
	r.flags |= flags(list^r.again()) << againShift
	return r, nil
}

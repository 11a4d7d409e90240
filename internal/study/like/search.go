package like

import (
	"context"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// A search changes one option at a time, for as long as that brings its rules nearer to the samples.
type search struct {
	rules   senet.Rules
	samples []*sample // those that the rules get wrong come first, so that a change which mends none is soon dropped
	cost    float64   // of the rules, over all the samples

	outcomes       [1]lookahead.Outcomes
	throws, boards []entry
	left           tally
}

func newSearch(samples []*sample, rules senet.Rules) *search {
	s := &search{samples: slices.Clone(samples)}
	s.adopt(rules)
	return s
}

func (s *search) perfect() bool { return s.cost == 0 }

// misses returns the odds of the throws that rules get wrong in a sample. Of the boards it gives the
// same, which tells a near miss from a far one.
func (s *search) misses(rules senet.Rules, at *sample) (throws, boards float64) {
	if at.position.Occupied()&^rules.Squares() != 0 {
		return 1, 1
	}
	_ = lookahead.Under(rules).Expand(context.Background(), []senet.Position{at.position}, s.outcomes[:])
	s.throws, s.boards = entries(&s.outcomes[0], s.throws[:0], s.boards[:0])
	if throws = s.lacking(at.throws, s.throws); throws > 0 {
		boards = s.lacking(at.boards, s.boards)
	}
	return throws, boards
}

func (s *search) lacking(in tally, wanted []entry) (odds float64) {
	s.left = append(s.left[:0], in...)
	for _, e := range wanted {
		odds += s.left.take(e)
	}
	return odds
}

// costsLess reports whether rules cost less than a limit.
func (s *search) costsLess(rules senet.Rules, limit float64) bool {
	var cost float64
	for _, at := range s.samples {
		throws, boards := s.misses(rules, at)
		if cost += throws + boards; cost >= limit {
			return false
		}
	}
	return true
}

func (s *search) adopt(rules senet.Rules) {
	s.rules, s.cost = rules, 0
	wrong := 0
	for i, at := range s.samples {
		if throws, boards := s.misses(rules, at); throws > 0 {
			s.cost += throws + boards
			s.samples[i], s.samples[wrong] = s.samples[wrong], at
			wrong++
		}
	}
}

// try adopts rules that are nearer, or as near and shorter to write.
func (s *search) try(rules senet.Rules) bool {
	slack := -rounding
	if spelling(rules) < spelling(s.rules) {
		slack = rounding / 2
	}
	if rules == s.rules || !s.costsLess(rules, s.cost+slack) {
		return false
	}
	s.adopt(rules)
	return true
}

// words returns the spelling of each option that rules change from the standard, by its index.
func words(rules senet.Rules) []string {
	list := make([]string, len(options))
	for i, choice := range rules.Choices() {
		if choice.Spelling != options[i].Choices[0].Spelling {
			list[i] = choice.Spelling
		}
	}
	return list
}

// spelling returns how long a rule set's options are to write, under no name.
func spelling(rules senet.Rules) int { return len(strings.Join(words(rules), "")) }

// climb goes on until no change helps. When only a few throws are still wrong, it tries two changes at once.
func (s *search) climb(ctx context.Context) {
	const few = 100
	for better := true; better && ctx.Err() == nil; {
		better = false
		for i := range options {
			for change := range changes(i) {
				if rules, ok := change(s.rules); ok && s.try(rules) {
					better = true
				}
			}
		}
		if !better && !s.perfect() && s.cost < math.Min(few, float64(len(s.samples))/few) {
			better = s.leap(ctx)
		}
	}
}

func (s *search) leap(ctx context.Context) bool {
	for first := range neighbours(s.rules) {
		if ctx.Err() != nil {
			break
		}
		for second := range neighbours(first) {
			if s.costsLess(second, s.cost-rounding) {
				s.adopt(second)
				return true
			}
		}
	}
	return false
}

var options = senet.Options()

// A change gives one option another value. ok is false if that makes no rule set.
type change func(senet.Rules) (changed senet.Rules, ok bool)

func neighbours(rules senet.Rules) iter.Seq[senet.Rules] {
	return func(yield func(senet.Rules) bool) {
		for i := range options {
			for change := range changes(i) {
				if changed, ok := change(rules); ok && changed != rules && !yield(changed) {
					return
				}
			}
		}
	}
}

// changes yields each of an option's own choices, and then the adding or dropping of each number of a list.
func changes(option int) iter.Seq[change] {
	o := options[option]
	return func(yield func(change) bool) {
		if o.Name == "pieces" || o.Name == "evens-first" { // no move shows them
			return
		}
		for _, choice := range o.Choices {
			if !yield(func(r senet.Rules) (senet.Rules, bool) { return with(r, option, choice.Spelling) }) {
				return
			}
		}
		numbers := map[senet.OptionKind]int{senet.ListOfSquares: int(senet.Last), senet.ListOfThrows: senet.MaxThrow}[o.Kind]
		for number := 1; number <= numbers; number++ {
			if !yield(func(r senet.Rules) (senet.Rules, bool) { return with(r, option, o.Name+"="+toggled(r, o, number)) }) {
				return
			}
		}
	}
}

// toggled returns an option's list with a number added or dropped.
func toggled(rules senet.Rules, o senet.Option, number int) string {
	list := rules.Setting(o.Name)
	var numbers []string
	for n := 1; n <= int(senet.Last); n++ {
		listed := slices.Contains(strings.Split(list, "+"), strconv.Itoa(n))
		if o.Kind == senet.ListOfThrows {
			listed = rules.ThrowsAgain(senet.Throw(n))
		} else if list == "all" {
			listed = rules.Squares().Has(senet.Square(n)) && senet.Square(n) != senet.Water
		}
		if listed != (n == number) {
			numbers = append(numbers, strconv.Itoa(n))
		}
	}
	if numbers == nil {
		return "none"
	}
	return strings.Join(numbers, "+")
}

// with returns rules in which one option is spelt anew.
func with(rules senet.Rules, option int, word string) (senet.Rules, bool) {
	list := words(rules)
	list[option] = word
	changed, err := senet.ParseRules(strings.Join(list, ","))
	return changed, err == nil
}

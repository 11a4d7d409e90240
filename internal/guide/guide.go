// Package guide puts a rule set into words for players: its rules in brief, and the
// names and meanings of its marked squares. The terminal, the printed sheet and the
// browser all show these same words.
package guide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/senet"
)

// Guide is everything that a player is told about one rule set.
type Guide struct {
	Title  string `json:"title"`
	Origin string `json:"origin"` // that the rules are a reconstruction, and whose
	Rules  []Rule `json:"rules"`
	Marks  []Mark `json:"marks"` // in ascending order of square
}

// Rule is one short paragraph.
type Rule struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Mark is a marked square, or a marked space of Mehen's spiral.
type Mark struct {
	Square  int    `json:"square"`
	Sign    Sign   `json:"sign"`
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// Sign names what is drawn on a marked square.
type Sign string

// The signs.
const (
	Ankh         Sign = "ankh"
	Nefer        Sign = "nefer" // a cross above a circle
	Waves        Sign = "waves"
	Cross        Sign = "cross"
	ThreeStrokes Sign = "three"
	TwoStrokes   Sign = "two"
	OneStroke    Sign = "one"
	Tail         Sign = "tail"
	Head         Sign = "head"
)

// For returns the guide to a rule set, options included.
func For(rules game.Rules) Guide {
	board, ok := rules.Senet()
	switch {
	case !ok:
		return mehenGuide()
	case board.Game() == senet.Bell:
		return bellGuide(board)
	}
	return raceGuide(board)
}

// MarkOn returns the mark on a square, if it has one.
func (g Guide) MarkOn(square int) (Mark, bool) {
	if i := slices.IndexFunc(g.Marks, func(m Mark) bool { return m.Square == square }); i >= 0 {
		return g.Marks[i], true
	}
	return Mark{}, false
}

// Paragraphs returns the rules and then the marks, for showing as running text.
func (g Guide) Paragraphs() []Rule {
	paragraphs := slices.Clone(g.Rules)
	for _, mark := range g.Marks {
		paragraphs = append(paragraphs, Rule{fmt.Sprintf("%s (%d)", mark.Name, mark.Square), mark.Meaning})
	}
	return paragraphs
}

func origin(source string) string {
	return "No Egyptian rulebook survives. These rules are a modern reconstruction, " + source + "."
}

// sticks says what each number of marked sides counts for.
func sticks(rules senet.Rules) string {
	var counts []string
	for _, marked := range []int{1, 2, 3, 4, 0} {
		counts = append(counts, fmt.Sprint(rules.ThrowOf(1<<marked-1)))
	}
	return fmt.Sprintf("Throw the four sticks. One, two, three or four marked sides up count %s; none counts %s.",
		strings.Join(counts[:3], ", ")+" and "+counts[3], counts[4])
}

func squares(set senet.Bitboard) string { return notation.List(slices.Collect(set.Squares())) }

// exit is the meaning of a square that a piece leaves only for the end of the board.
func exit(square senet.Square) string {
	return fmt.Sprintf("A piece leaves the board from here with exactly a %d.", senet.Off-square)
}

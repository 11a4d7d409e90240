// Package guide puts a rule set into words for players: its rules in brief, and the
// names and meanings of its marked squares. The terminal, the printed sheet and the
// browser all show these same words.
package guide

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
)

// Guide is everything that a player is told about one rule set.
type Guide struct {
	Heading
	Origin      string       `json:"origin"` // that the rules are a reconstruction, and whose
	Rules       []Rule       `json:"rules"`
	Marks       []Mark       `json:"marks"`       // in ascending order of square
	Differences []Difference `json:"differences"` // from standard; none for a game that takes no options
	Changes     []Difference `json:"changes"`     // from the nearest rule set with a name, whose answers are their Standard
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

// The signs. Strokes count the least throw that bears a piece off.
const (
	Ankh         Sign = "ankh"
	Nefer        Sign = "nefer" // a cross above a circle
	Waves        Sign = "waves"
	Cross        Sign = "cross"
	ThreeStrokes Sign = "three"
	TwoStrokes   Sign = "two"
	OneStroke    Sign = "one"
	Sun          Sign = "sun" // a last square that asks for no particular throw
	Tail         Sign = "tail"
	Head         Sign = "head"
)

// For returns the guide to a rule set, options included.
func For(rules game.Rules) Guide {
	var g Guide
	switch board, onSquares := rules.Senet(); {
	case !onSquares:
		g = mehenGuide()
	case board.Captures():
		g = captureGuide(board)
	default:
		g = race{board}.guide()
	}
	g.Heading, g.Origin, g.Changes = introduce(rules)
	g.Differences = differences(rules, game.Rules{})
	return g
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

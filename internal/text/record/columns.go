package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/senet/senet/internal/text/sheet"
)

// columns is what the header of a game kept in a sheet says. Each list has a place for
// every turn in a row: usually one, but two if the sides stand side by side.
type columns struct {
	separator                           rune
	width                               int
	throws, moves, targets, sides, game []int
	rules                               []int  // of the whole row
	joint                               string // between a turn's two steps
}

var mayBeHeader = regexp.MustCompile(`(?i)move|play|from|guess`)

// parseHeader returns the columns that a line heads, or nil if it is no header.
func parseHeader(line string) *columns {
	if len(line) > sheet.MaxLine || !strings.ContainsAny(line, sheet.Separators) || !mayBeHeader.MatchString(line) {
		return nil
	}
	if text, _, _ := strings.Cut(line, "#"); tagOpening.MatchString(line) || holdsTurns(text) {
		return nil
	}
	headings, separator := sheet.Header(line, func(headings []string) bool {
		return columnsOf(headings).needed() && !slices.ContainsFunc(headings, isNumber)
	})
	if headings == nil {
		return nil
	}
	c := columnsOf(headings)
	c.separator = separator
	return c
}

// needed reports whether the columns have the moves, and say more than plain reading finds.
// That takes a number before a closing move for its throw, under any heading.
func (c *columns) needed() bool {
	return c.moves != nil && (c.moves[0] < c.width-1 || len(c.throws)+len(c.targets)+len(c.sides)+len(c.game)+len(c.rules) > 0)
}

func columnsOf(headings []string) *columns {
	headed := func(names ...string) (places []int) {
		for place, heading := range headings {
			if slices.Contains(names, heading) {
				places = append(places, place)
			}
		}
		return places
	}
	c := &columns{
		width: len(headings), joint: ":", game: headed("game"),
		throws: headed("throw", "thrown", "roll", "sticks", "dice", "die"), sides: headed("side", "player", "who", "colour", "color"),
	}
	for place, heading := range headings {
		if sheet.IsRulesHeading(heading) {
			c.rules = append(c.rules, place)
		}
	}
	// Beside any of the first three, a column headed Move has the moves' numbers.
	switch from, to, hidden, guess := headed("from"), headed("to"), headed("hidden", "hide"), headed("guess"); {
	case from != nil && to != nil:
		c.moves, c.targets = from, to
	case hidden != nil && guess != nil:
		c.throws, c.moves, c.joint = hidden, guess, "?"
	case headed("played", "play") != nil:
		c.moves = headed("played", "play")
	default:
		c.moves = headed("move")
	}
	return c
}

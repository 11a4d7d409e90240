package advice

import (
	"fmt"
	"strings"

	"github.com/senet/senet/internal/text/chancetext"
)

// Verdict is what a player should make of a habit.
type Verdict string

// The verdicts.
const (
	Good    Verdict = "good"
	Bad     Verdict = "bad"
	Depends Verdict = "depends" // on the position
	Unsure  Verdict = "unsure"  // it came up too seldom
)

const (
	// A habit is good or bad if it is right this much more or less than half the time, and its edge does not say otherwise.
	clearlyBy = 0.05
	// Past this margin of how often it is right, only a wide gap from a half counts.
	widestMargin = 0.1
)

func (h Habit) judge() Verdict {
	switch gap := max(clearlyBy, h.RightMargin); {
	case h.Right > 0.5+gap && h.Edge >= -h.EdgeMargin:
		return Good
	case h.Right < 0.5-gap && h.Edge <= h.EdgeMargin:
		return Bad
	case h.RightMargin > widestMargin:
		return Unsure
	}
	return Depends
}

// say puts the verdict in words that a player can use.
func (h Habit) say(exact bool) string {
	doing, right := strings.ToLower(h.Habit[:1])+h.Habit[1:], chancetext.Share(h.Right, exact)
	always, never := chancetext.Number(100*h.Cost, 1, exact), chancetext.Number(100*h.NeverCost, 1, exact)
	switch h.Verdict {
	case Good:
		return fmt.Sprintf("Usually %s: it is right %s of the time. Never doing so costs %s points a game.", doing, right, never)
	case Bad:
		return fmt.Sprintf("Seldom %s: it is right only %s of the time. Always doing so costs %s points a game.", doing, right, always)
	case Depends:
		return fmt.Sprintf("Think before you %s: it is right %s of the time. Always doing so costs %s points a game, and never %s.", doing, right, always, never)
	}
	return fmt.Sprintf("The games gave too few chances to %s for a verdict.", doing)
}

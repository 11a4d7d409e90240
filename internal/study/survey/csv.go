package survey

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/senet/senet/internal/text/chancetext"
)

// Sheet writes games as CSV, a row for each.
type Sheet struct{ rows *csv.Writer }

// NewSheet starts one, which the caller must Flush.
func NewSheet(w io.Writer) Sheet {
	s := Sheet{csv.NewWriter(w)}
	// A writer keeps its first error for Error to return.
	_ = s.rows.Write([]string{
		"rules", "game", "winner", "moves", "lost_throws", "swaps", "water", "lead_changes", "winner_lowest", "comeback", "stopped", "exact",
	})
	return s
}

// Add writes a game's row.
func (s Sheet) Add(g Game) error {
	rules, winner, lowest := g.Start.Rules(), "draw", ""
	if side, won := g.Winner(); won {
		winner, lowest = rules.SideName(side), chancetext.Fraction(g.Lowest[side])
	}
	return s.rows.Write([]string{
		rules.String(), strconv.Itoa(g.Number), winner, strconv.Itoa(g.Moves()), strconv.Itoa(g.LostThrows), strconv.Itoa(g.Swaps),
		strconv.Itoa(g.Water), strconv.Itoa(g.LeadChanges), lowest, strconv.FormatBool(g.Comeback()), strconv.FormatBool(g.Stopped), strconv.FormatBool(g.Exact),
	})
}

// Flush writes what is buffered, and returns the first error.
func (s Sheet) Flush() error {
	s.rows.Flush()
	return s.rows.Error()
}

package review

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/movecells"
)

// WriteCSV writes a sheet with a row for every move.
func WriteCSV(w io.Writer, reviews iter.Seq[*Review]) error {
	sheet := csv.NewWriter(w)
	// A writer keeps its first error for Error to return.
	_ = sheet.Write([]string{
		"game", "number", "side", "player", "position", "played", "best", "win", "loss", "luck", "guess_loss", "exact", "mark", "reason", "file",
		"throw", "from", "to", "best_from", "best_to",
	})
	for r := range reviews {
		for i, m := range r.Moves {
			side := r.Sides[m.state.Actor()]
			played, best := movecells.OfTurn(m.played), movecells.OfTurn(m.best)
			_ = sheet.Write([]string{
				strconv.Itoa(r.Number), strconv.Itoa(i + 1), side.Side, files.Cell(side.Player), m.Position, m.played.String(), m.best.String(),
				chancetext.Fraction(m.Win), chancetext.Fraction(m.Loss), chancetext.Fraction(m.Luck), chancetext.Fraction(m.GuessLoss),
				strconv.FormatBool(m.Exact), string(m.Mark), m.Reason, files.Cell(r.File),
				played.Throw, played.From, played.To, best.From, best.To,
			})
		}
	}
	sheet.Flush()
	return sheet.Error()
}

package review

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/text/chancetext"
)

// WriteCSV writes a sheet with a row for every move. Moves are written with their throws,
// since a spreadsheet takes 9-11 for a date.
func WriteCSV(w io.Writer, reviews iter.Seq[*Review]) error {
	sheet := csv.NewWriter(w)
	// A writer keeps its first error for Error to return.
	_ = sheet.Write([]string{"game", "number", "side", "player", "position", "played", "best", "win", "loss", "luck", "guess_loss", "exact", "mark", "reason", "file"})
	for r := range reviews {
		for i, m := range r.Moves {
			side := r.Sides[m.state.Actor()]
			_ = sheet.Write([]string{
				strconv.Itoa(r.Number), strconv.Itoa(i + 1), side.Side, files.Cell(side.Player), m.Position, m.played.String(), m.best.String(),
				chancetext.Fraction(m.Win), chancetext.Fraction(m.Loss), chancetext.Fraction(m.Luck), chancetext.Fraction(m.GuessLoss),
				strconv.FormatBool(m.Exact), string(m.Mark), m.Reason, files.Cell(r.File),
			})
		}
	}
	sheet.Flush()
	return sheet.Error()
}

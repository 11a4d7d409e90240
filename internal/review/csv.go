package review

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"

	"github.com/senet/senet/internal/figure"
	"github.com/senet/senet/internal/files"
)

// WriteCSV writes a sheet with a row for every move. Moves are written with their throws,
// since a spreadsheet takes 9-11 for a date.
func WriteCSV(w io.Writer, reviews iter.Seq[*Review]) error {
	sheet := csv.NewWriter(w)
	// A writer keeps its first error for Error to return.
	_ = sheet.Write([]string{"game", "number", "side", "player", "position", "played", "best", "win", "loss", "luck", "guess_loss", "exact", "mark", "reason"})
	for r := range reviews {
		for i, m := range r.Moves {
			side := r.Sides[m.state.Actor()]
			_ = sheet.Write([]string{
				strconv.Itoa(r.Number), strconv.Itoa(i + 1), side.Side, files.Cell(side.Player), m.Position, m.played.String(), m.best.String(),
				figure.Fraction(m.Win), figure.Fraction(m.Loss), figure.Fraction(m.Luck), figure.Fraction(m.GuessLoss),
				strconv.FormatBool(m.Exact), string(m.Mark), m.Reason,
			})
		}
	}
	sheet.Flush()
	return sheet.Error()
}

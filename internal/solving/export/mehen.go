package export

import (
	"io"

	"github.com/senet/senet/internal/tables/store"
)

// Mehen writes Mehen's one table, with the lion to hide.
func Mehen(w io.Writer, out Output, table *store.MehenTable) error {
	return out.write(w, func(w io.Writer) error {
		if out.Format == Raw {
			if err := (rawHeader{Layout: rawMehen, Positions: store.MehenPositions}).write(w); err != nil {
				return err
			}
			_, err := w.Write(table.Bytes())
			return err
		}
		rows := make([]row, len(table))
		for i := range table {
			p, entry := table.Position(i), &table[i]
			rows[i] = row{position: p.String(), win: entry.Win, odds: [][]float64{entry.Hide[:p.Choices()], entry.Guess[:p.Choices()]}}
		}
		s := newSheet(w, out, columns{odds: []string{"hide", "guess"}})
		if err := s.write(rows); err != nil {
			return err
		}
		return s.finish()
	})
}

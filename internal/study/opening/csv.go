package opening

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/movecells"
	"github.com/senet/senet/internal/text/reason"
)

// WriteCSV writes the tree as a sheet with a row for every move, each followed by the
// rows below it.
func (p *Page) WriteCSV(w io.Writer) error {
	sheet := csv.NewWriter(w)
	// A writer keeps its first error for Error to return.
	_ = sheet.Write([]string{"line", "position", "throw", "move", "after", "win", "loss", "margin", "exact", "source", "often", "reason", "from", "to"})
	var write func(n *Node, line []string, often float64)
	write = func(n *Node, line []string, often float64) {
		for _, b := range n.branches {
			turn, margin := b.turn.String(), ""
			cells := movecells.OfTurn(b.turn)
			if b.Margin > 0 {
				margin = chancetext.Fraction(b.Margin)
			}
			line := append(slices.Clip(line), turn)
			_ = sheet.Write([]string{
				strings.Join(line, " "), n.Position, cells.Throw, cells.Move, b.turn.After(n.state).String(),
				chancetext.Fraction(b.Win), chancetext.Fraction(b.loss), margin, strconv.FormatBool(b.Exact), string(b.Source),
				chancetext.Fraction(often * b.often), reason.Turn(n.state, b.turn), cells.From, cells.To,
			})
			if next := n.Next[turn]; next != nil {
				write(next, line, often*b.often)
			}
		}
	}
	write(p.Node, p.Played, 1)
	sheet.Flush()
	return sheet.Error()
}

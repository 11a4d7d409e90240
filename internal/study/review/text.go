package review

import (
	"fmt"
	"io"
	"strings"

	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/chancetext"
)

// WriteText writes the table of moves and then the summary, for a terminal.
func (r *Review) WriteText(w io.Writer, colour bool) error {
	const layout = "%4v  %-7s  %-8s  %-6s  %7s  %7s  %9s  %s"
	pen := render.Pen(colour)
	var text strings.Builder
	line := func(cells ...any) { text.WriteString(strings.TrimRight(fmt.Sprintf(layout, cells...), " ") + "\n") }
	line("No.", "Side", "Played", "Best", "Loss", "Luck", r.ChanceHeading(), "")
	for i, row := range r.Rows() {
		note := row.Reason
		if row.Marks != "" {
			note = strings.TrimSuffix(pen.Paint(render.Alarm, row.Marks)+": "+note, ": ")
		}
		line(i+1, row.Side, row.Played, row.Best, row.Loss, row.Luck, row.FirstWin, note)
	}
	if _, err := fmt.Fprintln(w, text.String()); err != nil {
		return err
	}
	return r.WriteSummary(w, colour)
}

// WriteSummary writes the result, each side's totals, the verdict and the worst moves.
func (r *Review) WriteSummary(w io.Writer, colour bool) error {
	pen := render.Pen(colour)
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n\n", pen.Paint(render.Bold, r.Title()), r.Outcome())
	const layout = "%-7s  %8s  %8s  %7v  %8v  %6v  %8v  %s\n"
	fmt.Fprintf(&text, layout, "Side", "Loss", "Luck", "Choices", "Doubtful", "Errors", "Blunders", "Rating")
	for _, s := range r.Sides {
		fmt.Fprintf(&text, layout, s.Side, chancetext.Points(s.Loss, r.Exact), chancetext.Swing(s.Luck, r.Exact), s.Choices, s.Doubtful, s.Errors, s.Blunders, s.Rating)
	}
	if r.Verdict != nil {
		fmt.Fprintf(&text, "\nWhere it was lost\n  %s\n", strings.Join(r.Verdict, "\n  "))
	}
	for i, m := range r.Worst() {
		if i == 0 {
			text.WriteString("\nThe worst moves\n")
		}
		fmt.Fprintf(&text, "  Move %d, %s: %s, losing %s in %s\n      played  %s\n      best    %s\n",
			m.Number, m.By, pen.Paint(render.Alarm, string(m.Grade)), chancetext.Points(m.Cost, m.Exact), m.Position, m.Chosen, m.Better)
	}
	fmt.Fprintf(&text, "\n%s\n", r.Units())
	if r.Network != "" {
		fmt.Fprintln(&text, chancetext.Fit(r.rules.Short()))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

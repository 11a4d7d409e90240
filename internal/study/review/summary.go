package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/reason"
)

// Name returns the player's name with the side, fit to print, or else the side alone.
func (s Side) Name() string {
	if s.Player == "" {
		return s.Side
	}
	return fmt.Sprintf("%s (%s)", files.Printable(s.Player), s.Side)
}

// Title says who played.
func (r *Review) Title() string {
	title := r.Sides[game.First].Name() + " against " + r.Sides[game.Second].Name()
	switch {
	case r.File != "":
		return fmt.Sprintf("%s, game %d: %s", files.Printable(r.File), r.Number, title)
	case r.Number > 0:
		return fmt.Sprintf("Game %d: %s", r.Number, title)
	}
	return title
}

// Outcome gives the rules, the date, the length and the result.
func (r *Review) Outcome() string {
	text := "Rules " + r.rules.Short()
	if r.Date != "" {
		text += ", " + files.Printable(r.Date)
	}
	switch r.Result {
	case "":
		return fmt.Sprintf("%s. Unfinished at move %d.", text, len(r.Moves))
	case "draw":
		return fmt.Sprintf("%s. Drawn at move %d.", text, len(r.Moves))
	}
	if r.Resigned != "" {
		return fmt.Sprintf("%s. Won by the %s, as the %s resigned after move %d.", text, r.Result, r.Resigned, len(r.Moves))
	}
	return fmt.Sprintf("%s. Won by the %s at move %d.", text, r.Result, len(r.Moves))
}

// Units says how to read the figures.
func (r *Review) Units() string {
	units := "Loss and luck are in points: hundredths of a win. "
	if r.rules.HasDraws() {
		units += "A draw counts as half. "
	}
	if r.Exact {
		return units + "Every figure is exact."
	}
	return strings.TrimSpace(units + "Figures with ~ are estimates. " + chancetext.Borrowed(r.Network))
}

// Mistake is a choice that was not the best.
type Mistake struct {
	Move
	Number int    // of the move, from 1
	By     string // the side that chose
	Cost   float64
	Grade  Mark
	// Chosen and Better are the choice made and the best, each with its reasons.
	Chosen, Better string
}

// Slips returns the choices that lost anything, marked or not, in the order of play.
func (r *Review) Slips() (slips []Mistake) {
	for i, m := range r.Moves {
		for _, c := range m.choices {
			if c.loss > 0 {
				chosen, better := m.describe(c.step)
				slips = append(slips, Mistake{m, i + 1, r.Sides[c.side].Side, c.loss, MarkOf(c.loss), chosen, better})
			}
		}
	}
	return slips
}

// Mistakes returns the marked choices, worst first.
func (r *Review) Mistakes() []Mistake {
	mistakes := slices.DeleteFunc(r.Slips(), func(m Mistake) bool { return m.Grade == "" })
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	return mistakes
}

// mostShown is how many mistakes a summary explains.
const mostShown = 6

// Worst returns the first few of Mistakes.
func (r *Review) Worst() []Mistake {
	mistakes := r.Mistakes()
	return mistakes[:min(len(mistakes), mostShown)]
}

// Advice is a sentence that names the best choice, and what it has over the one made.
func (m Mistake) Advice() string {
	if m.Throw == 0 {
		return "Best is " + m.Better + "."
	}
	return "Best is " + cmp.Or(reason.Contrast(m.state.Apply(m.played[0]), m.best[1], m.played[1]), m.Best) + "."
}

func (m Move) describe(step int) (chosen, better string) {
	if m.Throw == 0 {
		verb := [...]string{"hiding ", "guessing "}[step]
		return verb + m.played[step].String(), verb + m.best[step].String()
	}
	return explained(m.played, m.Reason), explained(m.best, m.BestReason)
}

func explained(turn game.Turn, reason string) string {
	if reason == "" {
		return turn.String()
	}
	return fmt.Sprintf("%s (%s)", turn, reason)
}

// Row is a move as the table of a terminal or a page shows it.
type Row struct {
	Side, Played, Best, Loss, Luck, FirstWin, Marks, Reason string
}

// ChanceHeading heads the column of Row.FirstWin.
func (r *Review) ChanceHeading() string { return "For " + r.Sides[game.First].Side }

// Rows returns the table of moves. A move that was best has no Best and no Loss.
func (r *Review) Rows() []Row {
	rows := make([]Row, len(r.Moves))
	for i, m := range r.Moves {
		row := Row{
			Side: r.Sides[m.state.Actor()].Side, Played: m.played.String(), Marks: string(m.Mark), Reason: m.Reason,
			Luck: chancetext.Swing(m.Luck, m.Exact), FirstWin: chancetext.Percent(m.FirstWin, m.Exact),
		}
		if m.best != m.played {
			row.Best, row.Loss = m.Best, chancetext.Points(m.Loss, m.Exact)
		}
		if m.GuessLoss > 0 {
			row.Reason += "; the guess loses " + chancetext.Points(m.GuessLoss, m.Exact)
		}
		if m.GuessMark != "" {
			row.Marks = strings.TrimPrefix(row.Marks+", guess "+string(m.GuessMark), ", ")
		}
		rows[i] = row
	}
	return rows
}

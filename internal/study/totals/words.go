package totals

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/text/chancetext"
)

// How much people are shown. JSON has it all.
const (
	mostDetailed = 8 // players with their mistakes and their chart
	mostMistakes = 5
)

// Detailed returns the first few players.
func Detailed(players []Player) []Player { return players[:min(len(players), mostDetailed)] }

// Dearest returns the first few of Mistakes.
func (p Player) Dearest() []Mistake { return p.Mistakes[:min(len(p.Mistakes), mostMistakes)] }

// Title returns the name, fit to print.
func (p Player) Title() string { return files.Printable(p.Name) }

// LossText writes the loss in points, with its margin.
func (p Player) LossText() string { return withMargin(chancetext.Points(p.Loss, p.Exact), p.Margin) }

// LuckText writes the luck in points, with its margin.
func (p Player) LuckText() string { return withMargin(chancetext.Swing(p.Luck, p.Exact), p.LuckMargin) }

// PeriodText is LossText for one of the player's periods.
func (p Player) PeriodText(of Period) string {
	return withMargin(chancetext.Points(of.Loss, p.Exact), of.Margin)
}

// withMargin leaves out a margin of a whole win, which says nothing.
func withMargin(figure string, margin float64) string {
	if margin >= 1 {
		return figure
	}
	return figure + " ± " + chancetext.Points(margin, true)
}

// Notes returns a few sentences on how to read the player's figures.
func (p Player) Notes() (notes []string) {
	if p.Unfinished > 0 {
		notes = append(notes, fmt.Sprintf("Unfinished games, which count as far as they go: %d.", p.Unfinished))
	}
	if p.Rules == "" {
		notes = append(notes, "The games are under several rule sets, and some put more at stake than others.")
	}
	if p.Undated > 0 {
		notes = append(notes, fmt.Sprintf("Games left out of the chart, for want of a date such as 2026-03-14: %d.", p.Undated))
	}
	if p.Network != "" {
		name := "RULES"
		if p.Rules != "" {
			name = must.Get(game.ParseRules(p.Rules)).Short()
		}
		notes = append(notes, chancetext.Borrowed(p.Network), chancetext.Fit(name))
	}
	return notes
}

// Units says how to read the figures of all the players.
func Units(players []Player) string {
	units := "Loss and luck are in points a game: hundredths of a win. ± is the 95% margin."
	if slices.ContainsFunc(players, func(p Player) bool { return !p.Exact }) {
		units += " Figures with ~ are estimates."
	}
	return units
}

package opening

import (
	"cmp"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/chancetext"
)

// The chart is an A4 sheet on its side, in fifths of a millimetre. Each row has a first move, then
// as many replies as there are rows: five, or six for a game with six throws.
const (
	sheetWidth, sheetHeight  = 1485, 1050
	border                   = 45
	gridTop, gridHeight      = 150, 840
	firstWidth, repliesWidth = 240, 1135
	gutter                   = 16
	repliesLeft              = border + firstWidth + 2*gutter
	leastRows                = 5
)

// ChartThrows is how many throws the tree must hold for WriteChart.
const ChartThrows = 2

// WriteChart writes one page of SVG: the best move for each throw, and after each the best
// move for every throw that follows. For Mehen it shows the likeliest turns.
func (p *Page) WriteChart(w io.Writer) error {
	rules, from := p.state.Rules(), p.Position
	rows := max(leastRows, len(rules.Start().Chances()))
	rowHeight, pitch := gridHeight/rows, repliesWidth/rows
	c := &chart{side: p.state.Actor(), rowHeight: rowHeight}
	if len(p.Played) > 0 {
		from += ", after " + strings.Join(p.Played, " ")
	}
	title, legend := "Best moves and replies: "+rules.Short(), "3:1x4 is a throw of 3 and the move 1x4."
	if p.Hide != nil {
		title, legend = "The likeliest turns of best play: "+rules.Short(), "3?2 is three hidden and two guessed."
	}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="297mm" height="210mm" viewBox="0 0 %d %d" font-family="sans-serif" fill="%s">`+
		`<title>%s</title><rect width="100%%" height="100%%" fill="#fff"/>`+"\n", sheetWidth, sheetHeight, render.Ink, html.EscapeString(title))
	c.text(border, 72, `font-size="32" font-family="Georgia,serif"`, title)
	c.text(border, 100, `font-size="16"`, fmt.Sprintf("Every figure is the winning chance of the %s: %s in %s.",
		rules.SideName(c.side), chancetext.Percent(p.Win, p.Exact), from))
	fmt.Fprintf(c, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", border-gutter, gridTop, firstWidth+2*gutter, gridHeight, render.Ivory)
	c.text(border, gridTop-10, `font-size="15" font-weight="bold"`, "First")
	c.text(repliesLeft, gridTop-10, `font-size="15" font-weight="bold"`, "Next")

	for row, first := range p.mainBranches(rows) {
		y := gridTop + row*rowHeight
		fmt.Fprintf(c, `<path d="M%d %dH%d" stroke="%s"/>`+"\n", border-gutter, y, sheetWidth-border+gutter, render.Ochre)
		c.cell(border, y, firstWidth, p.Node, first)
		next := p.Next[first.turn.String()]
		for column, reply := range next.mainBranches(rows) {
			c.cell(repliesLeft+column*pitch, y, pitch-gutter, next, reply)
		}
	}
	legend += " Each board shows the position before the move."
	if rules.HasDraws() {
		legend += " A draw counts as half a win."
	}
	if c.estimates {
		legend += " A ~ marks an estimate, and ± its 95% margin."
	}
	c.text(border, sheetHeight-border+15, `font-size="14"`, legend)
	if p.Network != "" {
		c.text(border, sheetHeight-border+33, `font-size="14"`, chancetext.Borrowed(p.Network))
	}
	_, err := fmt.Fprintln(w, c.String()+"</svg>")
	return err
}

// mainBranches returns at most so many of the likeliest turns of best play, in the order of their numbers.
func (n *Node) mainBranches(most int) []branch {
	main := slices.DeleteFunc(slices.Clone(n.branches), func(b branch) bool { return b.often == 0 })
	slices.SortStableFunc(main, func(a, b branch) int { return cmp.Compare(b.often, a.often) })
	main = main[:min(len(main), most)]
	slices.SortFunc(main, func(a, b branch) int { return strings.Compare(a.turn.String(), b.turn.String()) })
	return main
}

type chart struct {
	strings.Builder
	side      game.Side // whose chances are shown
	rowHeight int
	estimates bool
}

func (c *chart) text(x, y int, attributes, text string) {
	fmt.Fprintf(c, `<text x="%d" y="%d" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(text))
}

// cell draws a turn, with its top left corner at x and y.
func (c *chart) cell(x, y, width int, n *Node, b branch) {
	actor, rules := n.state.Actor(), n.state.Rules()
	if actor != c.side {
		b.Win = 1 - b.Win
	}
	c.estimates = c.estimates || !b.Exact
	fmt.Fprintf(c, `<text x="%d" y="%d" font-size="16"><tspan font-size="19" font-weight="bold" fill="%s">%s</tspan><tspan dx="10">%s</tspan></text>`+"\n",
		x, y+28, [...]render.Colour{render.Carmine, render.Lapis}[actor], b.turn, chancetext.Estimate(b.Win, b.Margin, b.Exact))

	const top, bottom = 38, 48
	size := render.Size(rules)
	scale := min(float64(width)/size.X, float64(c.rowHeight-top-bottom)/size.Y)
	fmt.Fprintf(c, `<svg x="%d" y="%d" width="%.1f" height="%.1f">%s</svg>`+"\n", x, y+top, scale*size.X, scale*size.Y,
		render.SVG(n.state, render.Arrow{Move: b.turn[1].Move, Colour: render.Ink}))

	below := y + top + int(scale*size.Y)
	c.text(x, below+19, `font-size="13"`, fmt.Sprintf("%s, %.3g%% of the time", rules.SideName(actor), 100*b.often))
	c.text(x, below+36, `font-size="13"`, n.runnerUp(b))
}

// runnerUp says what the second best move of a throw gives up.
func (n *Node) runnerUp(best branch) string {
	for _, throw := range n.Throws {
		if throw.Throw != best.turn[0].Number {
			continue
		}
		if len(throw.Moves) == 1 {
			return "forced"
		}
		second := throw.Moves[1]
		return fmt.Sprintf("next best %s loses %s", second.Move, chancetext.Points(second.Loss, best.Exact && second.Exact))
	}
	return ""
}

package survey

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// panel is one figure of every rule set.
type panel struct {
	title, unit string
	scale       float64
	origin      float64 // which the axis always shows: an even game, or one of no moves
	figure      func(Result) (value, margin float64, solved bool)
}

// The second row of panels is for the results that have a Course.
var panels = [...][]panel{{
	{"How fair", "the opener's share, %", 100, 50, func(r Result) (float64, float64, bool) { return r.OpenerWin, r.OpenerMargin, r.OpenerExact }},
	{"How long", "moves a game", 1, 0, func(r Result) (float64, float64, bool) { return r.Moves, r.MovesMargin, r.Exact }},
	{"How much skill counts", "share against random, %", 100, 50, func(r Result) (float64, float64, bool) {
		return r.PerfectBeatsRandom, r.PerfectBeatsRandomMargin, r.Exact
	}},
}, {
	{"How often the lead changes", "times a game", 1, 0, func(r Result) (float64, float64, bool) { return r.LeadChanges, r.LeadChangesMargin, r.Exact }},
	{"How long at level hard", "moves a game", 1, 0, func(r Result) (float64, float64, bool) { return r.HardMoves, r.HardMovesMargin, r.HardSource == Table }},
	{"How many comebacks", "share of the games, %", 100, 0, func(r Result) (float64, float64, bool) { return r.Comebacks, r.ComebacksMargin, r.Exact }},
}}

const (
	panelWidth = 7 * vg.Centimeter
	rowHeight  = 8 * vg.Millimeter
	footHeight = 7 * vg.Millimeter
	legend     = "A full dot is from whole tables, and a ring is a network's estimate. Bars are 95% margins."
)

// WriteChart draws, as SVG, a panel for each figure with a row for each of some results.
func (all Results) WriteChart(w io.Writer) error {
	style, namesWidth := plot.New().Y.Tick.Label, vg.Length(0)
	var plots [][]*plot.Plot
	for row, shown := range [len(panels)]Results{all, slices.DeleteFunc(slices.Clone(all), func(r Result) bool { return r.Course == nil })} {
		if len(shown) == 0 {
			continue
		}
		names, blanks := make([]string, len(shown)), make([]string, len(shown))
		for i, r := range shown {
			names[len(shown)-1-i] = r.Rules.Short()
			namesWidth = max(namesWidth, style.Width(names[len(shown)-1-i]))
		}
		plots = append(plots, nil)
		for _, panel := range panels[row] {
			p, err := panel.plot(shown)
			if err != nil {
				return err
			}
			p.NominalY(names...)
			p.Y.Min, p.Y.Max = -0.5, float64(len(shown))-0.5
			plots[row], names = append(plots[row], p), blanks
		}
	}

	picture := vgsvg.New(namesWidth+vg.Length(len(plots[0]))*panelWidth, vg.Length(len(plots)*(len(all)+3))*rowHeight+footHeight)
	page := draw.New(picture)
	page.SetColor(color.White)
	page.Fill(page.Path())
	const pad = 2 * vg.Millimeter
	tiles := draw.Tiles{Rows: len(plots), Cols: len(plots[0]), PadX: 2 * pad, PadY: 3 * pad, PadTop: pad, PadLeft: pad, PadRight: pad, PadBottom: footHeight}
	for row, places := range plot.Align(plots, tiles, page) {
		for column, place := range places {
			plots[row][column].Draw(place)
		}
	}
	style.XAlign, style.YAlign = draw.XCenter, draw.YBottom
	page.FillText(style, vg.Point{X: page.Center().X, Y: pad / 2}, legend)
	_, err := picture.WriteTo(w)
	return err
}

func (panel panel) plot(all Results) (*plot.Plot, error) {
	var points struct {
		plotter.XYs
		plotter.XErrors
	}
	for i, r := range all {
		value, margin, _ := panel.figure(r)
		points.XYs = append(points.XYs, plotter.XY{X: panel.scale * value, Y: float64(len(all) - 1 - i)})
		points.XErrors = append(points.XErrors, struct{ Low, High float64 }{panel.scale * margin, panel.scale * margin})
	}
	bars, err := plotter.NewXErrorBars(points)
	if err != nil {
		return nil, err
	}
	dots, err := plotter.NewScatter(points)
	if err != nil {
		return nil, err
	}
	bars.CapWidth = 0
	dots.GlyphStyleFunc = func(i int) draw.GlyphStyle {
		glyph := draw.GlyphStyle{Color: plotutil.DarkColors[2], Radius: vg.Points(3.5), Shape: draw.RingGlyph{}}
		if _, _, solved := panel.figure(all[i]); solved {
			glyph.Shape = draw.CircleGlyph{}
		}
		return glyph
	}
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = color.Gray{Y: 220}, color.Gray{Y: 220}
	p := plot.New()
	p.Add(grid, bars, dots)
	p.Title.Text, p.X.Label.Text = panel.title, panel.unit
	least, most := min(p.X.Min, panel.origin), max(p.X.Max, panel.origin)
	room := max(most-least, 1) / 20
	p.X.Min, p.X.Max = max(least-room, 0), most+room
	p.X.Tick.Marker = plot.TickerFunc(roundTicks)
	return p, nil
}

// roundTicks marks at most six multiples of a round number. The library's own choice can be as few as two.
func roundTicks(least, most float64) (ticks []plot.Tick) {
	step := math.Pow10(int(math.Floor(math.Log10(most-least))) - 1)
	for i := 0; most-least >= 6*step; i++ {
		step *= [...]float64{2, 2.5, 2}[i%3]
	}
	for n := math.Ceil(least / step); n*step <= most; n++ {
		ticks = append(ticks, plot.Tick{Value: n * step, Label: fmt.Sprintf("%.5g", n*step)})
	}
	return ticks
}

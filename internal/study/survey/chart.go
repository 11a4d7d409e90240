package survey

import (
	"fmt"
	"image/color"
	"io"
	"math"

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

var panels = []panel{
	{"How fair", "the opener's share, %", 100, 50, func(r Result) (float64, float64, bool) { return r.OpenerWin, r.OpenerMargin, r.OpenerExact }},
	{"How long", "moves a game", 1, 0, func(r Result) (float64, float64, bool) { return r.Moves, r.MovesMargin, r.Exact }},
	{"How much skill counts", "share against random, %", 100, 50, func(r Result) (float64, float64, bool) {
		return r.PerfectBeatsRandom, r.PerfectBeatsRandomMargin, r.Exact
	}},
}

const (
	panelWidth = 7 * vg.Centimeter
	rowHeight  = 8 * vg.Millimeter
	footHeight = 7 * vg.Millimeter
	legend     = "A full dot is from perfect play, and a ring is a network's estimate. Bars are 95% margins."
)

// WriteChart draws, as SVG, a panel for each figure with a row for each of some results.
func (all Results) WriteChart(w io.Writer) error {
	names, blanks := make([]string, len(all)), make([]string, len(all))
	style, namesWidth := plot.New().Y.Tick.Label, vg.Length(0)
	for i, r := range all {
		names[len(all)-1-i] = r.Name()
		namesWidth = max(namesWidth, style.Width(r.Name()))
	}
	plots := make([]*plot.Plot, len(panels))
	for i, panel := range panels {
		p, err := panel.plot(all)
		if err != nil {
			return err
		}
		p.NominalY(names...)
		p.Y.Min, p.Y.Max = -0.5, float64(len(all))-0.5
		plots[i], names = p, blanks
	}

	picture := vgsvg.New(namesWidth+vg.Length(len(panels))*panelWidth, vg.Length(len(all)+3)*rowHeight+footHeight)
	page := draw.New(picture)
	page.SetColor(color.White)
	page.Fill(page.Path())
	const pad = 2 * vg.Millimeter
	tiles := draw.Tiles{Rows: 1, Cols: len(panels), PadX: 2 * pad, PadTop: pad, PadLeft: pad, PadRight: pad, PadBottom: footHeight}
	for i, tile := range plot.Align([][]*plot.Plot{plots}, tiles, page)[0] {
		plots[i].Draw(tile)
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

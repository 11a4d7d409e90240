package train

import (
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// curvePoints is the number of equal stages into which a run is cut for its curve.
const curvePoints = 50

// Curve is a run's scores, stage by stage.
type Curve []Point

// Point is the score over one stage.
type Point struct {
	Stage  int64
	Played int64 // games in the run by the stage's end
	Score  Score
}

// add counts the score of a round that began when the share done of the run was over.
func (c Curve) add(done float64, played int64, score Score) Curve {
	if stage := min(int64(done*curvePoints), curvePoints-1); len(c) == 0 || c[len(c)-1].Stage != stage {
		c = append(c, Point{Stage: stage})
	}
	last := &c[len(c)-1]
	last.Played = played
	last.Score.merge(score)
	return c
}

// Latest returns the score of the last stage, and of those before it if that has only a few games.
func (c Curve) Latest() (score Score) {
	const few = 12
	for i := len(c) - 1; i >= 0 && score.Games < few; i-- {
		score.merge(c[i].Score)
	}
	return score
}

// WriteSVG draws the points lost and the mean error against the games played.
func (c Curve) WriteSVG(w io.Writer, purpose string) error {
	panels := []struct {
		label  string
		figure func(Score) float64
	}{
		{"points lost a game", Score.PointsLost},
		{"mean error of a winning chance", Score.MeanError},
	}
	picture := vgsvg.New(24*vg.Centimeter, 10*vg.Centimeter)
	tiles := draw.Tiles{Rows: 1, Cols: len(panels), PadX: vg.Centimeter, PadTop: vg.Millimeter, PadRight: 4 * vg.Millimeter}
	for i, panel := range panels {
		p, err := c.chart(panel.figure)
		if err != nil {
			return err
		}
		p.Title.Text = purpose + "\n" + c.Latest().Yardstick()
		p.X.Label.Text, p.Y.Label.Text = "games of self-play", panel.label
		p.Draw(tiles.At(draw.New(picture), i, 0))
	}
	_, err := picture.WriteTo(w)
	return err
}

func (c Curve) chart(figure func(Score) float64) (*plot.Plot, error) {
	const least = 1e-6 // a logarithmic axis has no place for 0
	points := make(plotter.XYs, len(c))
	for i, point := range c {
		points[i] = plotter.XY{X: float64(point.Played), Y: max(figure(point.Score), least)}
	}
	line, dots, err := plotter.NewLinePoints(points)
	if err != nil {
		return nil, err
	}
	line.Color = plotutil.DarkColors[2]
	dots.Color, dots.Shape, dots.Radius = line.Color, draw.CircleGlyph{}, vg.Points(1.5)
	p := plot.New()
	p.Add(plotter.NewGrid(), line, dots)
	p.X.Min, p.Y.Min, p.Y.Max = 0, p.Y.Min/2, p.Y.Max*2
	p.Y.Scale, p.Y.Tick.Marker = plot.LogScale{}, plot.LogTicks{Prec: -1}
	return p, nil
}

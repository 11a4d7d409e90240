package printout

import (
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/senet"
)

const (
	stickFace = 8.0 // across each half of a stick
	stickGap  = 2.0
	lotsWidth = 4*(2*stickFace+stickGap) - stickGap
)

// lots draws something to throw, or to spin, that has the rules' odds.
func (s sheet) lots(b box, rules senet.Rules) {
	switch rules.Lots() {
	case senet.Sticks:
		s.sticks(b)
	case senet.Die:
		s.die(b, int(rules.Reach()))
	default:
		s.wheel(b, rules.Chances())
	}
}

// sticks draws four strips, each with a marked half and a plain one.
func (s sheet) sticks(b box) {
	s.caption(b.cutTop(1), "Fold each stick down the middle, and glue it.")
	for i := range 4 {
		x := b.x + float64(i)*(2*stickFace+stickGap)
		face := canvas{s.pdf, x, b.y, 1}
		face.Path(render.Look{Fill: render.Carmine},
			render.Point{}, render.Point{X: stickFace}, render.Point{X: stickFace, Y: b.height}, render.Point{Y: b.height})
		for _, along := range [...]float64{0.15, 0.25, 0.5, 0.75, 0.85} {
			face.Circle(render.Look{Line: render.Ivory, Width: 0.5}, render.Point{X: stickFace / 2, Y: along * b.height}, 1.6)
		}
		s.dashed(func() { s.pdf.Rect(x, b.y, 2*stickFace, b.height, "D") })
	}
}

// A die is folded from a cross of six faces. Here a face is 1 across, and x runs along the cross.
var (
	dieFaces = [...]render.Point{{X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}, {X: 1, Y: 2}, {X: 3, Y: 1}, {X: 2, Y: 1}} // opposite ones add up to 7
	// dieOutline has a tab for each edge that is glued.
	dieOutline = [...]float64{
		0, 1, 0.2, 0.7, 0.8, 0.7, 1, 1, 1, 0, 2, 0, 2, 1, 2.2, 0.7, 2.8, 0.7, 3, 1, 3.2, 0.7, 3.8, 0.7, 4, 1, 4.3, 1.2, 4.3, 1.8,
		4, 2, 3.8, 2.3, 3.2, 2.3, 3, 2, 2.8, 2.3, 2.2, 2.3, 2, 2, 2, 3, 1, 3, 1, 2, 0.8, 2.3, 0.2, 2.3, 0, 2,
	}
	// pips holds those of each number, among nine places in three rows.
	pips = [...][]int{{4}, {0, 8}, {0, 4, 8}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}
)

// die draws one whose faces above some number are empty.
func (s sheet) die(b box, highest int) {
	s.caption(b.cutTop(1), "Fold the die on the lines, and glue its tabs.")
	c := canvas{s.pdf, b.x, b.y, min(b.width/4.3, b.height/3)}
	for i, at := range dieFaces {
		c.Path(render.Look{Fill: render.Ivory, Line: render.Ochre, Width: 0.015},
			at, render.Point{X: at.X + 1, Y: at.Y}, render.Point{X: at.X + 1, Y: at.Y + 1}, render.Point{X: at.X, Y: at.Y + 1})
		for _, pip := range pips[i] {
			if i < highest {
				c.Circle(render.Look{Fill: render.Carmine}, render.Point{X: at.X + float64(1+pip%3)/4, Y: at.Y + float64(1+pip/3)/4}, 0.085)
			}
		}
	}
	var outline []fpdf.PointType
	for i := 0; i < len(dieOutline); i += 2 {
		x, y := c.place(render.Point{X: dieOutline[i], Y: dieOutline[i+1]})
		outline = append(outline, fpdf.PointType{X: x, Y: y})
	}
	s.dashed(func() { s.pdf.Polygon(outline, "D") })
}

// wheel draws a disc with a sector for each throw, as wide as its odds.
func (s sheet) wheel(b box, chances []senet.Chance) {
	s.caption(b.cutTop(1), "Spin a paper clip round a pencil at the centre.")
	radius := min(b.width, b.height) / 2
	c := canvas{s.pdf, b.x + b.width/2, b.y + radius, radius}
	at := func(turn, out float64) render.Point {
		return render.Point{X: out * math.Sin(2*math.Pi*turn), Y: -out * math.Cos(2*math.Pi*turn)}
	}
	turn := 0.0
	for _, chance := range chances {
		c.Path(render.Look{Line: render.Ochre, Width: 0.012}, render.Point{}, at(turn, 1))
		out := 0.65
		if chance.Odds() < 0.06 { // the numbers of narrow sectors would run together
			out = 0.88 - 0.17*float64((senet.MaxThrow-chance.Throw)%3)
		}
		c.Label(render.Carmine, at(turn+chance.Odds()/2, out), 0.17, strconv.Itoa(int(chance.Throw)))
		turn += chance.Odds()
	}
	s.dashed(func() { s.pdf.Circle(c.x, c.y, radius, "D") })
}

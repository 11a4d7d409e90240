package printout

import (
	"codeberg.org/go-pdf/fpdf"

	"github.com/senet/senet/internal/draw/render"
)

const typeface = "Helvetica"

// canvas is a render.Canvas over part of a page.
type canvas struct {
	pdf   *fpdf.Fpdf
	x, y  float64 // where its origin lies on the page, in millimetres
	scale float64 // millimetres to a unit
}

func (c canvas) place(p render.Point) (x, y float64) { return c.x + p.X*c.scale, c.y + p.Y*c.scale }

func channels(colour render.Colour) (r, g, b int) {
	return int(colour >> 16), int(colour >> 8 & 0xff), int(colour & 0xff)
}

// use sets the paint and returns fpdf's letters for filling and drawing with it.
func (c canvas) use(look render.Look) (style string) {
	if look.Fill != 0 {
		c.pdf.SetFillColor(channels(look.Fill))
		style = "F"
	}
	if look.Line != 0 {
		c.pdf.SetDrawColor(channels(look.Line))
		c.pdf.SetLineWidth(look.Width * c.scale)
		style += "D"
	}
	return style
}

func (c canvas) Path(look render.Look, points ...render.Point) {
	style := c.use(look)
	c.pdf.MoveTo(c.place(points[0]))
	for _, p := range points[1:] {
		c.pdf.LineTo(c.place(p))
	}
	if look.Fill != 0 {
		c.pdf.ClosePath()
	}
	c.pdf.DrawPath(style)
}

func (c canvas) Circle(look render.Look, centre render.Point, radius float64) {
	x, y := c.place(centre)
	c.pdf.Circle(x, y, radius*c.scale, c.use(look))
}

func (c canvas) Label(colour render.Colour, centre render.Point, size float64, text string) {
	x, y := c.place(centre)
	c.pdf.SetTextColor(channels(colour))
	c.pdf.SetFont(typeface, "", 0)
	c.pdf.SetFontUnitSize(size * c.scale)
	c.pdf.Text(x-c.pdf.GetStringWidth(text)/2, y+0.35*size*c.scale, text)
}

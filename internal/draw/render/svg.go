package render

import (
	"fmt"
	"html"
	"strings"

	"github.com/senet/senet/game"
)

// SVG returns a picture of a position as one svg element, which can stand alone or
// inside a page, and fills the width that it is given.
func SVG(s game.State, arrows ...Arrow) string {
	var canvas svgCanvas
	size := Size(s.Rules())
	fmt.Fprintf(&canvas, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" role="img" aria-label="%s" `+
		`stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" text-anchor="middle">`, size.X, size.Y, html.EscapeString(s.String()))
	draw(&canvas, s, arrows)
	return canvas.String() + "</svg>"
}

type svgCanvas struct{ strings.Builder }

func (c *svgCanvas) Path(look Look, points ...Point) {
	element := "polygon"
	if look.Fill == 0 {
		element = "polyline"
	}
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = fmt.Sprintf("%.5g,%.5g", p.X, p.Y)
	}
	fmt.Fprintf(c, `<%s points="%s" %s/>`, element, strings.Join(pairs, " "), look.attributes())
}

func (c *svgCanvas) Circle(look Look, centre Point, radius float64) {
	fmt.Fprintf(c, `<circle cx="%.5g" cy="%.5g" r="%g" %s/>`, centre.X, centre.Y, radius, look.attributes())
}

func (c *svgCanvas) Label(colour Colour, centre Point, size float64, text string) {
	fmt.Fprintf(c, `<text x="%.5g" y="%.5g" dy=".35em" font-size="%g" fill="%s">%s</text>`, centre.X, centre.Y, size, colour, html.EscapeString(text))
}

func (l Look) attributes() string {
	return fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="%g"`, l.Fill, l.Line, l.Width)
}

// String writes the colour as CSS does.
func (c Colour) String() string {
	if c == 0 {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c))
}

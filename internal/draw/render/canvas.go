package render

import "math"

// Point is a place on a Canvas, with y growing downward.
type Point struct{ X, Y float64 }

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// toward returns the point at a distance from p, at an angle clockwise from the x axis.
func (p Point) toward(angle, distance float64) Point {
	return p.plus(distance*math.Cos(angle), distance*math.Sin(angle))
}

func (p Point) angleTo(q Point) float64 { return math.Atan2(q.Y-p.Y, q.X-p.X) }

// around returns the points at pairs of offsets from p.
func (p Point) around(offsets ...float64) []Point {
	points := make([]Point, len(offsets)/2)
	for i := range points {
		points[i] = p.plus(offsets[2*i], offsets[2*i+1])
	}
	return points
}

// Colour is 0xRRGGBB. Zero stands for none, not for black.
type Colour uint32

// The palette.
const (
	Ink     Colour = 0x3b2a1a
	Ivory   Colour = 0xfbf4e2
	sand    Colour = 0xf1dfb8
	Ochre   Colour = 0xa9814a
	faience Colour = 0xc4e3df
	Lapis   Colour = 0x1f4e8c
	Carmine Colour = 0xb5371f
	teal    Colour = 0x1d7a72
)

// Look is how a shape is painted. Lines have round ends and joins.
type Look struct {
	Fill, Line Colour
	Width      float64
}

// Canvas is a surface that boards are drawn on, in units of which a square has 100.
type Canvas interface {
	// Path draws a line through points, which it closes if look has a fill.
	Path(look Look, points ...Point)
	Circle(look Look, centre Point, radius float64)
	// Label writes text centred on a point.
	Label(colour Colour, centre Point, size float64, text string)
}

package render

import (
	"math"
	"strconv"

	"github.com/senet/senet/game"
	"github.com/senet/senet/mehen"
)

// spiral is Mehen's board: a serpent whose spine is an Archimedean spiral, cut into
// spaces of equal length from the tail inward, with the head at the centre.
type spiral struct{}

const (
	coil       = 88.0  // the width of the body, and so the distance between turns
	tailRadius = 285.0 // of the spine, where space 1 begins
	neckRadius = 72.0  // of the spine, where the last space begins
	discRadius = 310.0 + frame
	tailSpaces = 3   // the length of the tail's tip, before space 1
	headSpaces = 1.5 // from the start of the last space to the centre of the head
	headRadius = 54.0
	arcSteps   = 10
)

func (spiral) size() Point { return Point{2 * discRadius, 2 * discRadius} }

// at returns the point that lies so many spaces along the spine from the start of
// space 1, and so far outward from it.
func (spiral) at(spaces, outward float64) Point {
	// Length along such a spiral is very nearly linear in the square of the radius.
	const tail, neck = tailRadius * tailRadius, neckRadius * neckRadius
	radius := math.Sqrt(tail + (neck-tail)*spaces/(mehen.Head-1))
	pole := Point{discRadius - coil/6, discRadius + coil/4} // the outer turn is lopsided
	return pole.toward(2*math.Pi*(tailRadius-radius)/coil-math.Pi/2, radius+outward)
}

func (s spiral) centre(space int) Point {
	if space == mehen.Head {
		return s.at(mehen.Head-1+headSpaces, -headRadius/6)
	}
	return s.at(float64(space)-0.5, 0)
}

// stretch returns the outline of the body from one place on the spine to another:
// the outer edge, then the inner one. Before space 1 it tapers to a point.
func (s spiral) stretch(from, to float64) []Point {
	outline := make([]Point, 2*(arcSteps+1))
	for i := range arcSteps + 1 {
		spaces := from + (to-from)*float64(i)/arcSteps
		outline[i] = s.at(spaces, coil/2+min(spaces/tailSpaces, 0)*coil)
		outline[len(outline)-1-i] = s.at(spaces, -coil/2)
	}
	return outline
}

func (s spiral) draw(c Canvas, _ game.Rules) {
	c.Circle(Look{Ochre, Ink, 2}, Point{discRadius, discRadius}, discRadius-1)
	c.Path(Look{faience, Ink, 2}, s.stretch(-tailSpaces, 0)...)
	for space := mehen.Head; space >= 1; space-- {
		start, length, fill := float64(space-1), 1.0, [...]Colour{sand, Ivory}[space%2]
		if space == mehen.Head {
			length, fill = headSpaces, faience
		}
		outline := s.stretch(start, start+length)
		c.Path(Look{fill, Ink, 2}, outline...)
		c.Path(Look{Line: Ink, Width: 5}, outline[:arcSteps+1]...) // heavy, lest the path be read across the coils
		c.Label(Ink, s.at(start+0.45, coil/2-15), 15, strconv.Itoa(space))
	}

	head := s.centre(mehen.Head)
	facing := s.at(mehen.Head-1, 0).angleTo(head)
	c.Circle(Look{faience, Ink, 3}, head, headRadius)
	c.Path(Look{Line: Carmine, Width: 3}, head.toward(facing, 0.7*headRadius), head.toward(facing, 1.15*headRadius))
	chevron(c, Look{Line: Carmine, Width: 3}, head.toward(facing, 1.15*headRadius), facing+math.Pi, 12)
	for _, side := range [...]float64{-1, 1} {
		eye := head.toward(facing+side*0.9, 0.62*headRadius)
		c.Circle(Look{Ivory, Ink, 2}, eye, 10)
		c.Circle(Look{Fill: Ink}, eye, 4)
	}
}

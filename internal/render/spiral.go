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
	neckRadius = 72.0  // of the spine, where it meets the head
	headRadius = 62.0
	discRadius = tailRadius + coil/2 + frame
)

func (spiral) size() Point { return Point{2 * discRadius, 2 * discRadius} }

// at returns the point that lies so many spaces along the spine from the start of
// space 1, and so far outward from it.
func (spiral) at(spaces, outward float64) Point {
	// Length along such a spiral is very nearly linear in the square of the radius.
	const tail, neck = tailRadius * tailRadius, neckRadius * neckRadius
	radius := math.Sqrt(tail + (neck-tail)*spaces/(mehen.Head-1))
	return Point{discRadius, discRadius}.toward(2*math.Pi*(tailRadius-radius)/coil-math.Pi/2, radius+outward)
}

func (s spiral) centre(space int) Point {
	if space == mehen.Head {
		return Point{discRadius, discRadius}
	}
	return s.at(float64(space)-0.5, 0)
}

// stretch returns the outline of the body from one place on the spine to another.
// Before space 1 it tapers to the tip of the tail.
func (s spiral) stretch(from, to float64) []Point {
	const steps = 10
	outline := make([]Point, 2*(steps+1))
	for i := range steps + 1 {
		spaces := from + (to-from)*float64(i)/steps
		outline[i] = s.at(spaces, coil/2+min(spaces/tailSpaces, 0)*coil)
		outline[len(outline)-1-i] = s.at(spaces, -coil/2)
	}
	return outline
}

const tailSpaces = 3

func (s spiral) draw(c Canvas, _ game.Rules) {
	head := s.centre(mehen.Head)
	c.Circle(Look{Ochre, Ink, 2}, head, discRadius-1)
	c.Path(Look{Faience, Ink, 2}, s.stretch(-tailSpaces, 0)...)
	for space := 1; space < mehen.Head; space++ {
		fill := [...]Colour{Sand, Ivory}[space%2]
		c.Path(Look{fill, Ink, 2}, s.stretch(float64(space-1), float64(space))...)
		c.Label(Ink, s.at(float64(space)-0.5, coil/2-12), 15, strconv.Itoa(space))
	}
	for space := range mehen.Head - 1 { // a heavy line between the coils, lest the path be read across them
		c.Path(Look{Line: Ink, Width: 5}, s.stretch(float64(space), float64(space+1))[:11]...)
	}

	facing := s.at(mehen.Head-1, 0).angleTo(head)
	c.Circle(Look{Faience, Ink, 3}, head, headRadius)
	for _, side := range [...]float64{-1, 1} {
		eye := head.toward(facing+side*0.75, 0.68*headRadius)
		c.Circle(Look{Ivory, Ink, 2}, eye, 10)
		c.Circle(Look{Fill: Ink}, eye, 4)
	}
	c.Label(Ink, head.toward(facing, -0.65*headRadius), 15, strconv.Itoa(mehen.Head))
}

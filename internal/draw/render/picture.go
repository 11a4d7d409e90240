package render

import (
	"math"
	"strconv"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

// board is the picture of an empty board.
type board interface {
	size() Point
	centre(square int) Point
	draw(Canvas, game.Rules)
}

func boardOf(rules game.Rules) board {
	if _, ok := rules.Senet(); ok {
		return squares{}
	}
	return spiral{}
}

// Size returns the width and height of a game's board.
func Size(rules game.Rules) Point { return boardOf(rules).size() }

// DrawBoard draws a game's empty board, with its top left corner at the origin.
func DrawBoard(c Canvas, rules game.Rules) { boardOf(rules).draw(c, rules) }

// DrawPiece draws a cone, a spool or a marble, which fits in a circle of radius 40.
func DrawPiece(c Canvas, rules game.Rules, side game.Side, at Point) {
	look := Look{[...]Colour{Carmine, Lapis}[side], Ink, 2}
	_, onSquares := rules.Senet()
	switch {
	case !onSquares:
		c.Circle(look, at, 21)
		c.Circle(Look{Fill: Ivory}, at.plus(-7, -7), 4)
		if side == game.Second { // a ring, so that print without colour tells them apart
			c.Circle(Look{Line: Ivory, Width: 2.5}, at, 15)
		}
	case side == game.First:
		c.Path(look, at.around(-5, -20, 5, -20, 23, 24, 12, 28, -12, 28, -23, 24)...)
		c.Circle(look, at.plus(0, -22), 8)
	default:
		c.Path(look, at.around(-23, -24, 23, -24, 23, -15, 11, -6, 11, 10, 23, 19, 23, 28, -23, 28, -23, 19, -11, 10, -11, -6, -23, -15)...)
	}
}

// Arrow shows a move on a board of the thirty squares.
type Arrow struct {
	Move   senet.Move
	Colour Colour
}

// draw draws a position, with arrows over it.
func draw(c Canvas, s game.State, arrows []Arrow) {
	b, v := boardOf(s.Rules()), viewOf(s)
	b.draw(c, s.Rules())
	for side := range v {
		for _, square := range v[side].squares {
			at := b.centre(square)
			if len(v.sidesOn(square)) > 1 {
				at.X += float64(side)*36 - 18
			}
			DrawPiece(c, s.Rules(), game.Side(side), at)
		}
	}
	board, _ := s.Rules().Senet()
	for i, arrow := range arrows {
		if arrow.Move == senet.Pass {
			continue
		}
		lane := 22 * (float64(i) - float64(len(arrows)-1)/2) // so that two along one row stay apart
		from, to := b.centre(int(arrow.Move.From)).plus(lane/2, lane), b.centre(int(min(arrow.Move.To, board.Exit()))).plus(lane/2, lane)
		for _, look := range [...]Look{{Line: Ivory, Width: 13}, {Line: arrow.Colour, Width: 7}} {
			c.Path(look, from, to)
			chevron(c, look, to, from.angleTo(to), 22)
		}
	}
}

// chevron draws an arrow's head that points along an angle.
func chevron(c Canvas, look Look, tip Point, angle, length float64) {
	const spread = 0.8 * math.Pi
	c.Path(look, tip.toward(angle+spread, length), tip, tip.toward(angle-spread, length))
}

// squares is the board of thirty squares.
type squares struct{}

const frame = 16 // the width of the border

func (squares) size() Point { return Point{1000 + 2*frame, 300 + 2*frame} }

func (b squares) centre(square int) Point {
	for row := range senetGrid {
		for column, number := range senetGrid[row] {
			if number == square {
				return Point{frame + 50 + 100*float64(column), frame + 50 + 100*float64(row)}
			}
		}
	}
	return b.centre(int(senet.Last)).plus(50+frame/2, 0) // off the board
}

func (b squares) draw(c Canvas, rules game.Rules) {
	size, marks := b.size(), guide.For(rules)
	board, _ := rules.Senet()
	c.Path(Look{Ochre, Ink, 2}, Point{1, 1}, Point{size.X - 1, 1}, size.plus(-1, -1), Point{1, size.Y - 1})
	for square := 1; square <= int(senet.Last); square++ {
		at, look := b.centre(square), Look{[...]Colour{sand, Ivory}[square%2], Ink, 2}
		mark, isMarked := marks.MarkOn(square)
		if isMarked {
			look.Fill = faience
		}
		c.Path(look, at.around(-50, -50, 50, -50, 50, 50, -50, 50)...)
		if board.Safe().Has(senet.Square(square)) {
			c.Circle(Look{Line: Ochre, Width: 2}, at, 38)
		}
		if board.Lucky().Has(senet.Square(square)) {
			star(c, at.plus(35, -35))
		}
		drawSign(c, mark.Sign, at)
		c.Label(Ink, at.plus(-36, -37), 15, strconv.Itoa(square))
	}
	for square := 1; square < int(board.Exit()); square++ {
		from := b.centre(square)
		angle := from.angleTo(b.centre(square + 1))
		edge := from.toward(angle, 50)
		c.Path(Look{Fill: Ink}, edge.toward(angle, 8), edge.toward(angle+math.Pi/2, 7), edge.toward(angle-math.Pi/2, 7))
	}
}

// star marks a lucky square.
func star(c Canvas, at Point) {
	var outline []Point
	for i := range 10 {
		outline = append(outline, at.toward(math.Pi*(float64(i)/5-0.5), [...]float64{12, 5}[i%2]))
	}
	c.Path(Look{Fill: Carmine}, outline...)
}

// drawSign draws the sign of one of the thirty squares, and nothing for any other.
func drawSign(c Canvas, sign guide.Sign, at Point) {
	look := Look{Line: teal, Width: 5}
	line := func(offsets ...float64) { c.Path(look, at.around(offsets...)...) }
	switch sign {
	case guide.Ankh:
		c.Circle(look, at.plus(0, -16), 12)
		line(0, -3, 0, 30)
		line(-18, 1, 18, 1)
	case guide.Nefer:
		c.Circle(look, at.plus(0, 17), 13)
		line(0, 3, 0, -30)
		line(-13, -18, 13, -18)
	case guide.Waves:
		for y := -17.0; y <= 17; y += 17 {
			line(-30, y+4, -20, y-4, -10, y+4, 0, y-4, 10, y+4, 20, y-4, 30, y+4)
		}
	case guide.Sun:
		c.Circle(look, at, 22)
		c.Circle(Look{Fill: teal}, at, 6)
	case guide.Cross:
		line(-20, -20, 20, 20)
		line(-20, 20, 20, -20)
	default:
		strokes := map[guide.Sign]float64{guide.OneStroke: 1, guide.TwoStrokes: 2, guide.ThreeStrokes: 3}[sign]
		for x := 8 - 8*strokes; x < 8*strokes; x += 16 {
			line(x, -22, x, 22)
		}
	}
}

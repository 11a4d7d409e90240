package printout

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/mehen"
)

const counter = 18.0 // across a piece, which must fit inside a square

// dashed draws lines to cut along.
func (s sheet) dashed(draw func()) {
	s.pdf.SetDrawColor(channels(render.Ink))
	s.pdf.SetLineWidth(0.2)
	s.pdf.SetDashPattern([]float64{1.2, 1.2}, 0)
	draw()
	s.pdf.SetDashPattern(nil, 0)
}

// pieces spreads so many counters for each side along a strip.
func (s sheet) pieces(b box, each int, sides ...game.Side) {
	count := each * len(sides)
	pitch := b.width / float64(count)
	across := min(counter, pitch-0.5)
	for i := range count {
		x, y := b.x+pitch*(float64(i)+0.5), b.y+b.height/2
		s.dashed(func() { s.pdf.Circle(x, y, across/2, "D") })
		render.DrawPiece(canvas{s.pdf, x, y, across / 84}, s.rules, sides[i/each], render.Point{})
	}
}

// marbles takes from b the room for Mehen's marbles: a runner and a reserve a side.
func (s sheet) marbles(b *box) {
	const each = 1 + mehen.MaxReserve
	for _, side := range [...]game.Side{game.First, game.Second} {
		s.caption(b.cutTop(1), "The "+s.rules.SideName(side)+"'s marbles")
		s.pieces(b.cutTop(b.width/each), each, side)
	}
}

func (s sheet) caption(b box, text string) {
	s.pdf.SetTextColor(channels(render.Ink))
	s.pdf.SetFont(typeface, "I", 9)
	s.pdf.Text(b.x, b.y+2.8, text)
}

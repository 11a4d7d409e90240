package printout

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/mehen"
)

const (
	counter     = 18.0 // across a piece, which must fit inside a square
	stickFace   = 8.0  // across each half of a stick
	stickGap    = 2.0
	sticksWidth = 4*(2*stickFace+stickGap) - stickGap
)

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

func (s sheet) caption(b box, text string) {
	s.pdf.SetTextColor(channels(render.Ink))
	s.pdf.SetFont(typeface, "I", 9)
	s.pdf.Text(b.x, b.y+2.8, text)
}

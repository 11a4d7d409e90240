// Package render draws the boards of all four games: as text for a terminal, and as
// pictures on a Canvas, of which SVG is one.
package render

import (
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

// Style is a terminal's select-graphic-rendition code.
type Style string

// The styles that boards and the text around them share.
const (
	Bold   Style = "1"
	Faint  Style = "2"
	Alarm  Style = "1;31"
	marked Style = "32"
)

// Pen writes for a terminal. Its value says whether to use colour.
type Pen bool

// Paint returns text in a style.
func (colour Pen) Paint(style Style, text string) string {
	if !colour {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Piece returns the symbol of a side's pieces, one column wide.
func (colour Pen) Piece(side game.Side) string {
	return colour.Paint([...]Style{"1;33", "1;36"}[side], [...]string{"▲", "●"}[side])
}

// Text returns the board, and under it a key that tells each side's progress, all in
// whole lines of at most 61 columns.
func Text(s game.State, colour bool) string {
	pen, view, marks := Pen(colour), viewOf(s), guide.For(s.Rules())
	board, _ := s.Rules().Senet()
	path := pathOf(s.Rules())
	text := path.draw(pen, func(square int) [2]string {
		mark, _ := marks.MarkOn(square)
		number := fmt.Sprintf("%-2d", square)
		top := pen.Paint(Faint, number) + "   "
		if sign := signTexts[mark.Sign]; sign != "" {
			top = pen.Paint(marked, fmt.Sprintf("%s%3s", number, sign))
		}
		var pieces []string
		for _, side := range view.sidesOn(square) {
			pieces = append(pieces, pen.Piece(side))
		}
		if pieces == nil {
			pieces = []string{" "}
		}
		switch safe, lucky := board.Safe().Has(senet.Square(square)), board.Lucky().Has(senet.Square(square)); {
		case safe && lucky:
			return [2]string{top, pen.Paint(marked, "( ") + pieces[0] + pen.Paint(marked, "!)")}
		case safe:
			return [2]string{top, pen.Paint(marked, "( ") + pieces[0] + pen.Paint(marked, " )")}
		case lucky:
			return [2]string{top, "  " + pieces[0] + pen.Paint(marked, "! ")}
		}
		margin := strings.Repeat(" ", 3-len(pieces))
		return [2]string{top, margin + strings.Join(pieces, " ") + margin}
	})
	var key []string
	for side, each := range view {
		key = append(key, fmt.Sprintf("%s %s: %s", pen.Piece(game.Side(side)), s.Rules().SideName(game.Side(side)), each.progress))
	}
	if board.Safe() != 0 {
		key = append(key, pen.Paint(marked, "( )")+" safe")
	}
	if board.Lucky() != 0 {
		key = append(key, pen.Paint(marked, "!")+" lucky")
	}
	return text + " " + strings.Join(key, "    ") + "\n"
}

var signTexts = map[guide.Sign]string{
	guide.Ankh: "*", guide.Nefer: "+", guide.Waves: "~~", guide.Cross: "X",
	guide.ThreeStrokes: "III", guide.TwoStrokes: "II", guide.OneStroke: "I", guide.Sun: "O",
	guide.Tail: "<", guide.Head: ":>",
}

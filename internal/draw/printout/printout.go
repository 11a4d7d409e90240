// Package printout lays a game out on one page of PDF: the board, the rules in brief,
// and pieces and sticks or a die to cut out. Lengths are in millimetres.
package printout

import (
	"errors"
	"io"

	"codeberg.org/go-pdf/fpdf"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/guide"
)

// Paper is a size of sheet: "a4" or "letter".
type Paper string

// UnmarshalText reads a size in any letter case.
func (p *Paper) UnmarshalText(text []byte) error {
	name, err := usertext.Tidy("paper", string(text))
	if err == nil && name != "a4" && name != "letter" {
		err = badinput.Errorf("%s is not a size of paper: choose a4 or letter", usertext.Quote(name))
	}
	*p = Paper(name)
	return err
}

const (
	margin  = 10.0 // more than home printers leave blank
	gap     = 4.0
	heading = 11.0
)

// Write writes the page, with the rules in the largest type that fits. Where the smallest
// does not, the board gives way, but no further than its squares hold a counter.
func Write(w io.Writer, rules game.Rules, paper Paper) error {
	words := guide.For(rules)
	for _, board := range [...]float64{1, 0.9, 0.8, 0.73} {
		for points := 13.0; points >= 7; points -= 0.5 {
			if s := newSheet(rules, words, paper); s.layOut(board, points) {
				return s.pdf.Output(w)
			}
		}
	}
	return errors.New("the rules do not fit on the page")
}

type sheet struct {
	pdf   *fpdf.Fpdf
	rules game.Rules
	guide guide.Guide
}

// box is a part of the page.
type box struct{ x, y, width, height float64 }

// cutTop takes a strip off the top of the box, and a gap after it.
func (b *box) cutTop(height float64) box {
	strip := box{b.x, b.y, b.width, height}
	b.y, b.height = b.y+height+gap, b.height-height-gap
	return strip
}

// cutLeft takes a strip off the left of the box, and a gap after it.
func (b *box) cutLeft(width float64) box {
	strip := box{b.x, b.y, width, b.height}
	b.x, b.width = b.x+width+gap, b.width-width-gap
	return strip
}

func newSheet(rules game.Rules, words guide.Guide, paper Paper) sheet {
	s := sheet{fpdf.New("landscape", "mm", string(paper), ""), rules, words}
	s.pdf.SetTitle(s.guide.Title, true)
	s.pdf.SetCellMargin(0)
	s.pdf.SetAutoPageBreak(false, 0)
	s.pdf.SetLineCapStyle("round")
	s.pdf.SetLineJoinStyle("round")
	s.pdf.AddPage()
	return s
}

// layOut draws the page and reports whether the rules fit in type of that size.
// share is how much of its greatest width the board takes.
func (s sheet) layOut(share, points float64) bool {
	width, height := s.pdf.GetPageSize()
	page := box{margin, margin, width - 2*margin, height - 2*margin}
	s.title(page.cutTop(heading))

	size := render.Size(s.rules)
	scale := share * min(page.width/size.X, page.height/size.Y)
	render.DrawBoard(canvas{s.pdf, page.x + page.width*(1-share)/2, page.y, scale}, s.rules)
	board, onSquares := s.rules.Senet()
	if !onSquares {
		page.cutLeft(size.X * scale)
		s.marbles(&page)
		return s.text(page, 1, points)
	}
	page.cutTop(size.Y * scale)
	s.pieces(page.cutTop(counter), board.Pieces(), game.First, game.Second)
	s.lots(page.cutLeft(lotsWidth), board)
	return s.text(page, 3, points)
}

func (s sheet) title(b box) {
	latin := s.pdf.UnicodeTranslatorFromDescriptor("") // the built-in typefaces are in code page 1252
	s.pdf.SetTextColor(channels(render.Ink))
	s.pdf.SetFont(typeface, "B", 20)
	s.pdf.Text(b.x, b.y+6, latin(s.guide.Title))
	s.pdf.SetFont(typeface, "", 8)
	s.pdf.Text(b.x, b.y+b.height, latin(s.guide.Origin))
	const cut = "Cut along the dashed lines."
	s.pdf.Text(b.x+b.width-s.pdf.GetStringWidth(cut), b.y+6, cut)
}

// text flows the rules down columns, and reports whether they were enough.
func (s sheet) text(b box, columns int, points float64) bool {
	pageWidth, _ := s.pdf.GetPageSize()
	width, used := (b.width-gap*float64(columns-1))/float64(columns), 0
	nextColumn := func() {
		column := b.cutLeft(width)
		s.pdf.SetMargins(column.x, column.y, pageWidth-column.x-width)
		s.pdf.SetXY(column.x, column.y)
		used++
	}
	nextColumn()

	line := 1.22 * s.pdf.PointConvert(points)
	s.pdf.SetTextColor(channels(render.Ink))
	for _, paragraph := range s.guide.Paragraphs() {
		s.pdf.SetFont(typeface, "B", points)
		// Measured all in bold, so never too short: no paragraph straddles two columns.
		if lines := s.pdf.SplitText(paragraph.Title+". "+paragraph.Text, width); s.pdf.GetY()+line*float64(len(lines)) > b.y+b.height {
			nextColumn()
		}
		s.pdf.Write(line, paragraph.Title+". ")
		s.pdf.SetFont(typeface, "", points)
		s.pdf.Write(line, paragraph.Text)
		s.pdf.Ln(1.3 * line)
	}
	return used <= columns
}

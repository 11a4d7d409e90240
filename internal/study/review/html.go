package review

import (
	_ "embed" // for the page
	"html/template"
	"io"
	"iter"
	"sync"

	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/chancetext"
)

//go:embed page.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"points": chancetext.Points, "swing": chancetext.Swing, "graph": newGraph, "board": board,
		"number": func(index int) int { return index + 1 },
	}).Parse(pageSource))
})

// WriteHTML writes one page, with no script and nothing to fetch, that has a section
// for each game.
func WriteHTML(w io.Writer, reviews iter.Seq[*Review]) error {
	// A game's place on the page names its moves, since the games of several files share numbers.
	return page().Execute(w, iter.Seq2[int, *Review](func(yield func(int, *Review) bool) {
		place := 0
		for r := range reviews {
			if place++; !yield(place, r) {
				return
			}
		}
	}))
}

// board draws the position of a mistake. It holds no text of the user's.
func board(m Mistake) template.HTML {
	return template.HTML(render.SVG(m.state,
		render.Arrow{Move: m.played[1].Move, Colour: playedColour}, render.Arrow{Move: m.best[1].Move, Colour: bestColour}))
}

// The arrows' colours, which the page's style repeats.
const (
	playedColour render.Colour = 0xd9730d
	bestColour   render.Colour = 0x1b7a43
)

package review

import (
	_ "embed" // for the page
	"html/template"
	"io"
	"iter"
	"sync"

	"github.com/senet/senet/internal/figure"
	"github.com/senet/senet/internal/render"
)

//go:embed page.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"points": figure.Points, "swing": figure.Swing, "graph": newGraph, "board": board,
		"number": func(index int) int { return index + 1 },
	}).Parse(pageSource))
})

// WriteHTML writes one page, with no script and nothing to fetch, that has a section
// for each game.
func WriteHTML(w io.Writer, reviews iter.Seq[*Review]) error { return page().Execute(w, reviews) }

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

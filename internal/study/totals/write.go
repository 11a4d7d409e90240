package totals

import (
	_ "embed" // for the page
	"encoding/csv"
	"html/template"
	"io"
	"strconv"
	"sync"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/text/chancetext"
)

//go:embed page.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"points": chancetext.Points, "panel": newPanel, "detailed": Detailed, "units": Units,
		"stack": func(panels int) int { return panels * panelHeight },
	}).Parse(pageSource))
})

// WriteHTML writes a page, with no script and nothing to fetch, that has the table and the charts.
func WriteHTML(w io.Writer, players []Player) error { return page().Execute(w, players) }

// WriteSVG writes the charts alone, one below another.
func WriteSVG(w io.Writer, players []Player) error {
	return page().ExecuteTemplate(w, "charts", Detailed(players))
}

// WriteCSV writes a sheet with a row for each player.
func WriteCSV(w io.Writer, players []Player) error {
	rows := [][]string{{"player", "games", "unfinished", "wins", "draws", "loss", "margin", "luck", "luck_margin", "rating", "exact", "dearest_mistake"}}
	for _, p := range players {
		dearest := ""
		if len(p.Mistakes) > 0 {
			dearest = p.Mistakes[0].Kind
		}
		rows = append(rows, []string{
			files.Cell(p.Name), strconv.Itoa(p.Games), strconv.Itoa(p.Unfinished), strconv.Itoa(p.Wins), strconv.Itoa(p.Draws),
			chancetext.Fraction(p.Loss), chancetext.Fraction(p.Margin), chancetext.Fraction(p.Luck), chancetext.Fraction(p.LuckMargin),
			p.Rating, strconv.FormatBool(p.Exact), dearest,
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

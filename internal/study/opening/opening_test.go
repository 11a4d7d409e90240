package opening

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/record"
)

func open(t *testing.T, name string, options engine.Options) *engine.Engine {
	t.Helper()
	var err error
	if options.Rules, err = game.ParseRules(name); err != nil {
		t.Fatal(err)
	}
	e, err := engine.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { e.Close() })
	return e
}

func walk(t *testing.T, e *engine.Engine, position string, options Options) *Page {
	t.Helper()
	start, err := e.Rules().ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	page, err := Walk(t.Context(), e, &record.Record{Start: start}, options)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

var shallow = engine.Limits{Depth: 1}

func TestAllLinesTogetherAreThePosition(t *testing.T) {
	for rules, position := range map[string]string{"standard": "20,26/22 s", "bell": "26/20,28 c 2-1", "mehen": "20:3/24:2 lioness"} {
		page := walk(t, open(t, rules, engine.Options{}), position, Options{Lines: 1000, Length: 3})
		often, win := 0.0, 0.0
		for i, line := range page.Lines {
			often, win = often+line.Often, win+line.Often*line.Win
			if i > 0 && line.Often > page.Lines[i-1].Often || !line.Exact {
				t.Errorf("%s: line %d is %+v", rules, i, line)
			}
		}
		if math.Abs(often-1) > 1e-9 || math.Abs(win-page.Win) > 1e-4 {
			t.Errorf("%s: the lines come %v of the time and win %v, but the position wins %v", rules, often, win, page.Win)
		}
	}
}

func TestRolloutsGiveEstimatesTheirMargins(t *testing.T) {
	page := walk(t, open(t, "seven", engine.Options{}), "17,20,24/19,22,25 c", Options{Limits: shallow, Rollouts: match.Options{Games: 8, Seed: 1}})
	searched := walk(t, open(t, "seven", engine.Options{}), page.Position, Options{Limits: shallow})
	if page.Exact || page.Margin == 0 || searched.Margin != 0 || math.Abs(page.Win-searched.Win) > 0.1 {
		t.Errorf("played out: %+v; searched: %+v", page.Value, searched.Value)
	}
	for _, throw := range page.Throws {
		for _, move := range throw.Moves {
			if move.Exact || move.Margin == 0 || move.Loss < 0 || move.Loss != throw.Moves[0].Win-move.Win {
				t.Errorf("the move is %+v", move)
			}
		}
	}
}

func TestExportsOfEveryGame(t *testing.T) {
	for _, rules := range []string{"standard", "seven", "bell", "mehen"} {
		page := walk(t, open(t, rules, engine.Options{}), "start", Options{Throws: ChartThrows, Limits: shallow})
		var sheet, chart bytes.Buffer
		if err := page.WriteCSV(&sheet); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(&sheet).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		often := 0.0
		for _, row := range rows[1:] {
			share, _ := strconv.ParseFloat(row[slices.Index(rows[0], "often")], 64)
			often += share
			if played, err := record.ParseTurns(page.state, row[0]); err != nil || played.End().String() != row[slices.Index(rows[0], "after")] {
				t.Fatalf("%s: the row %q does not replay: %v", rules, row, err)
			}
		}
		if math.Abs(often-ChartThrows) > 1e-3 {
			t.Errorf("%s: the rows come %v times a game", rules, often)
		}

		var picture struct {
			Boards []struct{} `xml:"svg"`
		}
		if err := page.WriteChart(&chart); err != nil {
			t.Fatal(err)
		}
		if err := xml.Unmarshal(chart.Bytes(), &picture); err != nil || len(picture.Boards) != 30 {
			t.Errorf("%s: the chart has %d boards: %v", rules, len(picture.Boards), err)
		}
	}
}

func build(t *testing.T, e *engine.Engine, recipe Recipe) *Built {
	t.Helper()
	recipe.Rules, _ = e.Rules().Senet()
	recipe.Limits, recipe.Progress = shallow, func(int64, int64, string) {}
	built, err := Build(t.Context(), e, recipe)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func TestABookWithoutTablesIsOfEstimates(t *testing.T) {
	for _, rules := range []string{"standard,backward", "bell"} {
		e := open(t, rules, engine.Options{NoBook: true})
		plain, built := build(t, e, Recipe{Throws: 1}), build(t, e, Recipe{Throws: 1, Extra: 40, Threads: 3})
		if built.Exact || built.Positions != plain.Positions+40 || !bytes.Equal(built.File, build(t, e, Recipe{Throws: 1, Extra: 40, Threads: 1}).File) {
			t.Errorf("%s: exact %t, %d positions after %d, or the threads matter", rules, built.Exact, built.Positions, plain.Positions)
		}
		path := filepath.Join(t.TempDir(), "my.book")
		if err := os.WriteFile(path, built.File, 0o600); err != nil {
			t.Fatal(err)
		}
		page := walk(t, open(t, rules, engine.Options{Book: path}), "start", Options{Throws: 2, Lines: 1})
		if line := page.Lines[0]; line.Source != engine.Book {
			t.Errorf("%s: the likeliest line, %s, leaves the book", rules, strings.Join(line.Turns, " "))
		}
		for _, next := range page.Next {
			for _, b := range next.branches {
				want, err := e.Value(t.Context(), b.turn.After(next.state), shallow)
				if err != nil || b.Exact || b.Source != engine.Book || math.Abs(math.Abs(b.Win-0.5)-math.Abs(want.Win-0.5)) > 1e-5 {
					t.Fatalf("%s: %s from %s is %+v, and its search %v, %v", rules, b.turn, next.Position, b.Value, want.Win, err)
				}
			}
		}
	}
}

func TestAnExactBookFillsItsRoomUnderAnyRules(t *testing.T) {
	for _, rules := range []string{"common,pieces=2", "jequier,pieces=2", "pieces=2,evens-first,water=stay,lost-again"} {
		e := open(t, rules, engine.Options{NoBook: true})
		const room = 4000
		built := build(t, e, Recipe{Throws: 2, Extra: 2000, Bytes: room})
		if !built.Exact || len(built.File) > room || len(built.File) < room-100 {
			t.Errorf("%s: exact %t, in %d bytes", rules, built.Exact, len(built.File))
		}
		board, _ := e.Rules().Senet()
		b, err := book.Decode(built.File, board)
		entry, _ := b.Probe(board.Start())
		if want, _ := e.Value(t.Context(), e.Rules().Start(), shallow); err != nil || entry.Win != want.Win {
			t.Errorf("%s: the start is %v in the book and %v in the table: %v", rules, entry.Win, want.Win, err)
		}
		if _, err := Build(t.Context(), e, Recipe{Rules: board, Throws: 2, Bytes: 100}); !errors.Is(err, badinput.Err) {
			t.Errorf("%s: too little room gives %v", rules, err)
		}
	}
}

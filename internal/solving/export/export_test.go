package export

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

func newTable(name string, mine, theirs int, from senet.Square) Table {
	rules := must.Get(senet.ParseRules(name))
	small := endgames.New(rules, 2)
	return Table{rules, mine, theirs, from, func(p senet.Position) (float64, error) {
		if endgames.Covers(p) {
			return small.Value(context.Background(), p)
		}
		return rules.Score(p), nil
	}, 2, func(_, _ int64) {}}
}

func written(t *testing.T, table Table, out Output) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := table.Write(t.Context(), &file, out); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func readCSV(file []byte) [][]string { return must.Get(csv.NewReader(bytes.NewReader(file)).ReadAll()) }

// record is any game's row, as a reader of JSON Lines or Parquet sees it.
type record struct {
	Position string    `json:"position" parquet:"position"`
	Win      float64   `json:"win" parquet:"win"`
	Best1    *int32    `json:"best_1" parquet:"best_1"`
	Best2    *int32    `json:"best_2" parquet:"best_2"`
	Best3    *int32    `json:"best_3" parquet:"best_3"`
	Best4    *int32    `json:"best_4" parquet:"best_4"`
	Best5    *int32    `json:"best_5" parquet:"best_5"`
	Hide     []float64 `json:"hide" parquet:"hide,list"`
	Guess    []float64 `json:"guess" parquet:"guess,list"`
}

func (r record) fields() []string {
	fields := []string{r.Position, strconv.FormatFloat(r.Win, 'f', -1, 64)}
	if len(r.Hide) > 0 {
		return append(fields, strings.Trim(fmt.Sprint(r.Hide), "[]"), strings.Trim(fmt.Sprint(r.Guess), "[]"))
	}
	for _, square := range []*int32{r.Best1, r.Best2, r.Best3, r.Best4, r.Best5} {
		if fields = append(fields, ""); square != nil {
			fields[len(fields)-1] = fmt.Sprint(*square)
		}
	}
	return fields
}

func TestEverySheetHoldsTheSameRows(t *testing.T) {
	table, spiral := newTable("standard", 2, 1, 12), new(store.MehenTable)
	for i := range spiral {
		spiral[i] = store.MehenEntry{Win: float64(i) / 32768, Hide: [5]float64{0.5, 0.25, 0.125}, Guess: [5]float64{0, 1}}
	}
	for header, write := range map[string]func(Output) []byte{
		"position win best_1 best_2 best_3 best_4 best_5": func(out Output) []byte { return written(t, table, out) },
		"position win hide guess": func(out Output) []byte {
			var file bytes.Buffer
			return must.Get(&file, Mehen(&file, out, spiral)).Bytes()
		},
	} {
		lines := readCSV(must.Get(io.ReadAll(must.Get(zstd.NewReader(bytes.NewReader(write(Output{Format: CSV, Compressed: true})))))))
		if got := strings.Join(lines[0], " "); got != header {
			t.Errorf("the header is %s", got)
		}
		var fromJSON []record
		for line := range bytes.Lines(write(Output{Format: JSONL})) {
			var r record
			fromJSON = append(fromJSON, *must.Get(&r, json.Unmarshal(line, &r)))
		}
		file := write(Output{Format: Parquet})
		for format, records := range map[Format][]record{JSONL: fromJSON, Parquet: must.Get(parquet.Read[record](bytes.NewReader(file), int64(len(file))))} {
			if !slices.EqualFunc(records, lines[1:], func(r record, line []string) bool { return slices.Equal(r.fields(), line) }) {
				t.Errorf("%s differs from the CSV under %s", format, header)
			}
		}
	}
}

func TestASheetHasExactlyThePositionsAskedFor(t *testing.T) {
	for _, c := range []struct {
		table Table
		want  int
	}{
		{newTable("standard", 1, 2, 24), 20 * 3}, // three of six squares, and which is the cone
		{newTable("standard", 2, 2, 28), 0},
		{newTable("bell", 2, 1, 26), 10 * 3 * 4 * 5}, // and 0 to 3 cones off, and 0 to 4 spools
	} {
		seen := map[senet.Position]bool{}
		lines := readCSV(written(t, c.table, Output{Format: CSV}))
		for _, line := range lines[1:] {
			p := must.Get(c.table.Rules.ParsePosition(line[0]))
			if seen[p] = true; p.Turn != senet.Cones || p.Mine.Count() != c.table.Mine || p.Occupied().Lowest() < c.table.From {
				t.Errorf("%s does not belong", line[0])
			}
		}
		if len(seen) != c.want || len(lines) != c.want+1 {
			t.Errorf("%s: %d positions on %d lines, not %d", c.table.Rules, len(seen), len(lines), c.want)
		}
	}
}

func TestBestMovesMakeUpTheValue(t *testing.T) {
	table := newTable("standard", 2, 1, 1)
	for _, line := range readCSV(written(t, table, Output{Format: CSV}))[1:] {
		p, mean := must.Get(table.Rules.ParsePosition(line[0])), 0.0
		for i, chance := range table.Rules.Chances() {
			from, _ := strconv.Atoi(line[2+i])
			moves := table.Rules.Moves(p, chance.Throw)
			after, again := table.Rules.Play(p, chance.Throw, moves[slices.IndexFunc(moves, func(m senet.Move) bool { return int(m.From) == from })])
			win := must.Get(table.Values(after))
			if !again {
				win = 1 - win
			}
			mean += chance.Odds() * win
		}
		if win := must.Get(strconv.ParseFloat(line[1], 64)); math.Abs(win-mean) > 1e-4 {
			t.Fatalf("%v: its moves are worth %v", line, mean)
		}
	}
}

// lookUp reads a raw file in the way that docs/formats.md describes, without package index.
func lookUp(file []byte, p senet.Position) float64 {
	choose := func(n, k int) int {
		ways := 1
		for i := range k {
			ways = ways * (n - i) / (i + 1)
		}
		return ways
	}
	layout := file[12]
	bell, with27, with30 := layout == 1, layout == 1 || layout == 3 || layout == 5, layout < 4
	var row, lane, place, pieces, mine int
	for square := senet.Last; square >= 1; square-- {
		if p.Mine.Has(square) {
			mine++
			lane += choose(pieces, mine)
		}
		if p.Occupied().Has(square) {
			pieces++
			row += choose(place, pieces)
		}
		if (with27 || square != senet.Water) && (with30 || square != senet.Last) {
			place++
		}
	}
	at := row*choose(pieces, mine) + lane
	if bell {
		at = (at*(6-mine)+int(p.MineOff))*(6-(pieces-mine)) + int(p.TheirsOff)
	}
	return float64(binary.LittleEndian.Uint16(file[32+2*at:])-1) / 65533
}

func TestRawFilesReadAsDocumented(t *testing.T) {
	sample := must.Get(os.ReadFile(knownanswers.Testdata("raw-1/1v1.raw")))
	if now := written(t, newTable("standard", 1, 1, 1), Output{Format: Raw}); !bytes.Equal(now[:32], sample[:32]) || len(now) != len(sample) {
		t.Error("the layout is no longer that of the sample of version 1")
	}
	for _, c := range []struct {
		rules string
		file  []byte
	}{
		{"standard", sample},
		{"standard", written(t, newTable("standard", 1, 2, 1), Output{Format: Raw})},
		{"bell", written(t, newTable("bell", 2, 1, 1), Output{Format: Raw})},
	} {
		compared := 0
		for _, line := range knownanswers.Read(t, c.rules+"/values.tsv") {
			p := must.Get(must.Get(senet.ParseRules(c.rules)).ParsePosition(line["position"]))
			if p.Mine.Count() != int(c.file[13]) || p.Theirs.Count() != int(c.file[14]) {
				continue
			}
			compared++
			if got, want := lookUp(c.file, p), must.Get(strconv.ParseFloat(line["win"], 64)); math.Abs(got-want) > 1e-4 {
				t.Errorf("%s %s reads as %v, not %v", c.rules, line["position"], got, want)
			}
		}
		if count := binary.LittleEndian.Uint64(c.file[24:]); compared == 0 || int(32+2*count) != len(c.file) {
			t.Errorf("%s: compared %d positions of %d, in %d bytes", c.rules, compared, count, len(c.file))
		}
	}
}

func TestEachLayoutPutsEveryPositionWhereItIsDocumented(t *testing.T) {
	for name, layout := range map[string]byte{"blank=6": 0, "kendall": 3, "jequier": 4, "water=stay,exit=on-30": 5} {
		table := newTable(name, 2, 1, 1)
		table.Values = func(p senet.Position) (float64, error) { return float64((p.Mine+3*p.Theirs)%997) / 997, nil }
		file, squares := written(t, table, Output{Format: Raw}), table.Rules.Squares().Count()
		if file[12] != layout || len(file) != 32+squares*(squares-1)*(squares-2) {
			t.Fatalf("%s has layout %d, in %d bytes", name, file[12], len(file))
		}
		for p := range table.positions(0, table.index().Rows) {
			if err := table.Rules.Check(p); err != nil || math.Abs(lookUp(file, p)-must.Get(table.Values(p))) > 1e-4 {
				t.Fatalf("%s: %s reads as %v (%v)", name, table.Rules.Format(p), lookUp(file, p), err)
			}
		}
	}
}

func TestAFailedLookUpFailsTheExport(t *testing.T) {
	table, broken := newTable("standard", 2, 1, 1), errors.New("broken")
	table.Values = func(p senet.Position) (float64, error) {
		if p.Occupied().Has(3) {
			return 0, broken
		}
		return 0.5, nil
	}
	for _, format := range []Format{CSV, JSONL, Parquet, Raw} {
		if err := table.Write(t.Context(), io.Discard, Output{Format: format}); !errors.Is(err, broken) {
			t.Errorf("%s gave %v", format, err)
		}
	}
}

package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

func newSample(table Table, decisions int) Sample {
	return Sample{Rules: table.Rules, Start: table.Draw, Decisions: decisions, Seed: 1, Values: table.Values, Threads: 1, Progress: table.Progress}
}

func sampled(t *testing.T, s Sample, format Format) []byte {
	t.Helper()
	var file bytes.Buffer
	return must.Get(&file, s.Write(t.Context(), &file, Output{Format: format})).Bytes()
}

func readDecisions(file []byte) (decisions []decision) {
	for line := range bytes.Lines(file) {
		var d decision
		decisions = append(decisions, *must.Get(&d, json.Unmarshal(line, &d)))
	}
	return decisions
}

func TestASampleHasEveryMoveOfPerfectPlay(t *testing.T) {
	for _, name := range []string{"standard", "bell", "kendall"} {
		table := newTable(name, 2, 1, 1)
		rules, decisions := table.Rules, readDecisions(sampled(t, newSample(table, 500), JSONL))
		if len(decisions) != 500 {
			t.Fatalf("%s: %d decisions", name, len(decisions))
		}
		var next senet.Position // after the last decision's best move
		followed := 0
		for _, d := range decisions {
			p, throw := must.Get(rules.ParsePosition(d.Position)), senet.Throw(d.Throw)
			if p == next {
				followed++
			}
			best, bestWin, _ := table.Values.Best(rules, p, throw)
			next, _ = rules.Play(p, throw, best)
			if len(d.Moves) < 2 || len(d.Moves) != len(rules.Moves(p, throw)) || math.Abs(d.Moves[0].Win-bestWin) > 1e-6 ||
				math.Abs(d.Win-must.Get(table.Values(p))) > 1e-6 {
				t.Fatalf("%s: %+v, where %s is worth %v", name, d, best, bestWin)
			}
			for _, o := range d.Moves {
				_, move, err := rules.ParseMove(p, throw, o.Move)
				after, _ := rules.Play(p, throw, move)
				win := must.Get(table.Values(after))
				if after.Turn != p.Turn {
					win = 1 - win
				}
				if _, squares, _ := rules.ParseMove(p, throw, o.From+"-"+o.To); squares != move {
					t.Fatalf("%s: %+v has the squares of %s", name, o, squares)
				}
				if err != nil || rules.Format(after) != o.After || math.Abs(o.Win-win) > 1e-6 {
					t.Fatalf("%s: in %+v, %s is worth %v (%v)", name, d, o.Move, win, err)
				}
			}
		}
		if name == "standard" && followed < 50 {
			t.Errorf("only %d decisions follow from the best move of the one before", followed)
		}
	}
}

func TestASampleDependsOnItsSeedAlone(t *testing.T) {
	s := newSample(newTable("standard", 2, 1, 1), 300)
	wider, reseeded := s, s
	wider.Threads, reseeded.Seed = 5, 2
	files := map[Format][]byte{}
	for _, format := range []Format{CSV, JSONL, Parquet} {
		files[format] = sampled(t, s, format)
		if !bytes.Equal(files[format], sampled(t, wider, format)) || bytes.Equal(files[format], sampled(t, reseeded, format)) {
			t.Errorf("%s depends on the threads, or not on the seed", format)
		}
	}
	fromParquet := must.Get(parquet.Read[decision](bytes.NewReader(files[Parquet]), int64(len(files[Parquet]))))
	for format, decisions := range map[Format][]decision{JSONL: readDecisions(files[JSONL]), Parquet: fromParquet} {
		if !slices.EqualFunc(decisions, readCSV(files[CSV])[1:], func(d decision, line []string) bool { return slices.Equal(d.fields(), line) }) {
			t.Errorf("%s differs from the CSV", format)
		}
	}
}

func TestASampleWithNoChoiceEnds(t *testing.T) {
	if err := newSample(newTable("standard", 1, 1, 28), 1).Write(t.Context(), io.Discard, Output{}); !errors.Is(err, badinput.Err) {
		t.Errorf("got %v", err)
	}
}

func TestDrawReachesEveryPositionAndNoOther(t *testing.T) {
	for _, table := range []Table{newTable("standard", 1, 2, 25), newTable("bell", 2, 1, 28)} {
		drawn, rng := map[senet.Position]bool{}, rand.New(rand.NewPCG(1, 2))
		for range 2000 {
			drawn[table.Draw(rng)] = true
		}
		rows, _ := table.size()
		all := slices.Collect(table.positions(0, rows))
		if len(drawn) != len(all) || slices.ContainsFunc(all, func(p senet.Position) bool { return !drawn[p] }) {
			t.Errorf("%s: drew %d of %d positions", table.Rules, len(drawn), len(all))
		}
	}
}

package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

type evenChance struct{}

func (evenChance) Evaluate(_ []senet.Position, wins []float64) {
	for i := range wins {
		wins[i] = 0.5
	}
}

// extremes returns values that no documentation asks for, beside a few sound ones so that
// a call gets past its first check. The context has ended, so that no search is long.
func extremes() []any {
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	start := senet.Rules{}.Start()
	crowded := senet.Position{Mine: math.MaxUint32, Theirs: math.MaxUint32, Turn: 9, MineOff: 255, TheirsOff: 255}
	astray := mehen.Position{Hider: mehen.Runner{Space: 255, Reserve: 255}, Guesser: mehen.Runner{Reserve: 9}, Turn: 9}
	wild := game.Action{Move: senet.Move{From: 200, To: 255, Hit: true}}
	serpent := open("mehen").Rules()
	return []any{
		ended, -1, 1, math.MaxInt, math.MinInt, uint64(math.MaxUint64), time.Duration(math.MinInt64), time.Duration(math.MaxInt64),
		"", "\xff", "start", "3:1x4", "99999999999999999999", []byte("?"), new(rand.Rand),
		game.Side(255), game.Step(255), mehen.Side(255), game.Rules{}, serpent, new(game.Rules),
		game.Action{Number: -1}, game.Action{Number: 259}, wild, game.Turn{}, game.Turn{{Number: 3}, wild},
		mehen.Position{}, mehen.Start(), astray, game.Mehen{}, game.Mehen{Position: astray}, serpent.Start(),
		game.Senet{}, game.Senet{Position: start}, game.Senet{Position: start, Throw: 3}, game.Senet{Position: start, Throw: 255},
		game.Senet{Position: crowded}, game.Senet{Position: crowded, Throw: 1},
		[]senet.Position{start}, []senet.Position{{}}, []senet.Position{crowded},
		(*search.Searcher)(nil), new(search.Searcher), &search.Searcher{Evaluator: evenChance{}, Threads: math.MinInt},
		(*engine.Engine)(nil), new(engine.Engine), must.Get(engine.Open(engine.Options{})), must.Get(engine.Open(engine.Options{Rules: serpent})),
		engine.Options{Threads: math.MaxInt}, engine.Files{Net: []byte{1}}, engine.Level("?"), new(engine.Level),
		engine.Limits{Depth: math.MinInt}, engine.Limits{Time: math.MaxInt64}, engine.Player{Noise: math.Inf(1)}, engine.Player{Noise: 1},
		(*engine.Analysis)(nil), new(engine.Analysis),
		&engine.Analysis{Position: "start", Throws: []engine.Throw{{Throw: -1}, {Throw: 1, Moves: []engine.Move{{Move: "40-41"}}}}},
	}
}

// tryAll calls f with every combination of the values that fit, and of zero values.
func tryAll(t *testing.T, name string, f reflect.Value, values []any, chosen ...reflect.Value) {
	if len(chosen) == f.Type().NumIn() {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%s%v panics: %v", name, chosen, cause)
			}
		}()
		f.Call(chosen)
		return
	}
	wanted := f.Type().In(len(chosen))
	tryAll(t, name, f, values, append(chosen, reflect.Zero(wanted))...)
	for _, value := range values {
		if reflect.TypeOf(value).AssignableTo(wanted) {
			tryAll(t, name, f, values, append(chosen, reflect.ValueOf(value))...)
		}
	}
}

func TestNoArgumentsMakeTheLibraryPanic(t *testing.T) {
	values := extremes()
	for _, f := range []any{
		game.ParseRules, game.FromSenet, game.ParseTurn, mehen.ParsePosition,
		engine.Open, engine.ShippedFiles, engine.ParseLevel,
	} {
		tryAll(t, runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name(), reflect.ValueOf(f), values)
	}
	for _, value := range values {
		switch value.(type) {
		case context.Context, *rand.Rand, time.Duration:
			continue
		}
		for method, f := range reflect.ValueOf(value).Methods() {
			if method.Name != "Close" {
				tryAll(t, fmt.Sprintf("%T.%s", value, method.Name), f, values)
			}
		}
	}
	if err := (*engine.Engine)(nil).Close(); err != nil {
		t.Error(err)
	}
}

func TestNumbersOutOfRangeDoNotPassForOthers(t *testing.T) {
	won := game.Mehen{Position: must.Get(mehen.ParsePosition("1:5/30:5 lion"))}
	_, tooDeep := (&search.Searcher{Evaluator: evenChance{}}).Search(t.Context(), nil, search.MaxDepth+1)
	level, rules := engine.Easy, open("bell").Rules()
	for i, c := range [][2]any{
		{game.Step(5).String(), "Step(5)"},
		{mehen.Side(2).String(), "Side(2)"},
		{won.Score(2), 0.0},
		{mehen.Start().Runner(2), mehen.Runner{}},
		{mehen.Start().Apply(-1, 1), mehen.Start()},
		{mehen.Start().Apply(1, 6), mehen.Start()},
		{won.Position.Apply(1, 2), won.Position},
		{fmt.Sprint(tooDeep), "the depth must be at most 4096, not 4097"},
		{level.UnmarshalText([]byte("?")) != nil && level == engine.Easy, true},
		{rules.UnmarshalText([]byte("?")) != nil && rules.String() == "bell", true},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
}

func TestExplainWorksOnAnAnalysisReadFromJSON(t *testing.T) {
	for _, state := range []game.State{
		at(open("standard"), "22,25/20,24,26 s", 0), at(open("bell"), "start", 3), at(open("mehen"), "start", 0),
	} {
		made := must.Get(open(state.Rules().String()).Analyze(t.Context(), state, engine.Limits{Depth: 1}))
		var read engine.Analysis
		if err := json.Unmarshal(must.Get(json.Marshal(made)), &read); err != nil {
			t.Fatal(err)
		}
		made.Explain()
		read.Explain()
		if !reflect.DeepEqual(read.Throws, made.Throws) || len(made.Throws) > 0 && read.Throws[0].Moves[0].Reason == "" {
			t.Errorf("%s: explained\n%+v, want\n%+v", state, read.Throws, made.Throws)
		}
	}
}

package engine_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// bare holds an engine with no database and no book for each rule set, so that the tests
// solve its endgames once.
var bare = map[string]*engine.Engine{}

func open(rules string) *engine.Engine {
	if bare[rules] == nil {
		bare[rules] = must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), NoBook: true}))
	}
	return bare[rules]
}

// at returns a position, after a throw unless that is 0.
func at(e *engine.Engine, position string, throw int) game.State {
	state := must.Get(e.Rules().ParsePosition(position))
	if throw != 0 {
		state = state.Apply(game.Action{Number: throw})
	}
	return state
}

// checkShape holds an analysis of every throw to what its documentation promises.
func checkShape(t *testing.T, state game.State, a *engine.Analysis) {
	t.Helper()
	mean := 0.0
	for _, throw := range a.Throws {
		thrown := state.Apply(game.Action{Number: throw.Throw})
		if len(throw.Moves) != len(thrown.Actions()) {
			t.Errorf("%s: throw %d has the moves %v", state, throw.Throw, throw.Moves)
		}
		mean += throw.Odds * throw.Moves[0].Win
		for i, move := range throw.Moves {
			if move.Loss != throw.Moves[0].Win-move.Win || i > 0 && move.Loss < throw.Moves[i-1].Loss ||
				move.After != thrown.Apply(move.Action).String() || move.Win < 0 || move.Win > 1 {
				t.Errorf("%s: throw %d is ranked %+v", state, throw.Throw, throw.Moves)
			}
		}
	}
	if len(a.Throws) != len(state.Chances()) || math.Abs(mean-a.Win) > 1e-4 {
		t.Errorf("%s is worth %v, but its %d throws average %v", state, a.Win, len(a.Throws), mean)
	}
}

func TestSmallEndgamesAreExactWithNoDatabase(t *testing.T) {
	for _, folder := range []string{"standard", "enemy-blockade+backward", "bell"} {
		e, checked := open(knownanswers.RuleSets[folder]), 0
		for _, line := range knownanswers.Read(t, folder+"/values.tsv") {
			state := at(e, line["position"], 0)
			if state.(game.Senet).Position.Occupied().Count() > 3 {
				continue
			}
			a := must.Get(e.Analyze(t.Context(), state, engine.Limits{}))
			if want := must.Get(strconv.ParseFloat(line["win"], 64)); math.Abs(a.Win-want) > 1e-4 || !a.Exact || a.Source != engine.Table || a.Nodes != 0 {
				t.Fatalf("%s: %s is %+v, want %v from a table", folder, state, a.Value, want)
			}
			checkShape(t, state, a)
			checked++
		}
		if checked == 0 {
			t.Errorf("%s has no small endgame", folder)
		}
	}
}

func TestJSON(t *testing.T) {
	e := open("standard")
	got := string(must.Get(json.Marshal(must.Get(e.Analyze(t.Context(), at(e, "-/26 s", 0), engine.Limits{})))))
	if want := `{"rules":"standard","position":"-/26 s","win":0,"exact":true,"source":"finished"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	got = string(must.Get(json.Marshal(must.Get(e.Analyze(t.Context(), at(e, "26/30 c", 5), engine.Limits{})).Throws)))
	if want := `[{"throw":5,"odds":0.0625,"moves":[{"move":"26-off","after":"-/30 s","win":1,"exact":true,"source":"finished","loss":0}]}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachDepthIsOneThrowOverTheLast(t *testing.T) {
	for _, rules := range []string{"standard", "seven,safe=4+5", "bell"} {
		e := open(rules)
		start := e.Rules().Start()
		a := must.Get(e.Analyze(t.Context(), start, engine.Limits{Depth: 3}))
		checkShape(t, start, a)
		if a.Exact || a.Source != engine.Search || a.Depth != 3 {
			t.Errorf("%s: got %+v at depth %d", rules, a.Value, a.Depth)
		}
		for _, throw := range a.Throws {
			thrown := at(e, "start", throw.Throw)
			for _, move := range throw.Moves {
				after := thrown.Apply(move.Action)
				want := must.Get(e.Value(t.Context(), after, engine.Limits{Depth: 2})).Win
				if after.Actor() != start.Actor() {
					want = 1 - want
				}
				if math.Abs(move.Win-want) > 1e-12 || move.Exact {
					t.Errorf("%s: %s is %+v, want %v", rules, move.Move, move.Value, want)
				}
			}
			alone := must.Get(e.Analyze(t.Context(), thrown, engine.Limits{Depth: 3}))
			best := must.Get(e.Value(t.Context(), thrown, engine.Limits{Depth: 3}))
			if alone.Value != a.Value || !reflect.DeepEqual(alone.Throws, []engine.Throw{throw}) || best != throw.Moves[0].Value {
				t.Errorf("%s: throw %d alone gives %+v and %+v", rules, throw.Throw, alone, best)
			}
		}
	}
}

func TestAnEstimateBesideAnExactMoveLeavesTheChoiceInexact(t *testing.T) {
	e := open("standard")
	state := at(e, "20,24,30/22,25 c", 1)
	for _, move := range must.Get(e.Analyze(t.Context(), state, engine.Limits{Depth: 1})).Throws[0].Moves {
		if move.Exact != (move.Move == "30-off") {
			t.Errorf("%s is %+v", move.Move, move.Value)
		}
	}
	if value := must.Get(e.Value(t.Context(), state, engine.Limits{Depth: 1})); value.Exact {
		t.Errorf("the throw is worth %+v", value)
	}
}

func TestConcurrentCallersGetTheSameAnswer(t *testing.T) {
	e := open("standard")
	state := at(e, "7,18,19,21,26/9,10,14,15,28 s", 0)
	single := must.Get(engine.Open(engine.Options{Threads: 1}))
	want := must.Get(single.Analyze(t.Context(), state, engine.Limits{Depth: 3}))
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			if got, err := e.Analyze(t.Context(), state, engine.Limits{Depth: 3}); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		})
	}
	callers.Wait()
}

func TestADamagedTableIsAnErrorAndNeverANumber(t *testing.T) {
	dir := t.TempDir()
	if err := runner.Run(t.Context(), store.Open(dir, senet.Rules{}), runner.PlanPieces(senet.Rules{}, 2, 1), runner.Options{}); err != nil {
		t.Fatal(err)
	}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".vlog") {
			return os.Truncate(path, 30)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	e := must.Get(engine.Open(engine.Options{DB: dir}))
	defer e.Close()
	// The first is in the damaged table; the second only leads to it.
	for _, position := range []string{"26/30 c", "26,29/30 c"} {
		_, analyzeErr := e.Analyze(t.Context(), at(e, position, 0), engine.Limits{})
		_, chooseErr := e.Choose(t.Context(), at(e, position, 2), engine.Player{Level: engine.Perfect}, nil)
		for _, err := range []error{analyzeErr, chooseErr} {
			if !errors.Is(err, evaldb.ErrDamaged) || !strings.Contains(err.Error(), "1v1") {
				t.Errorf("%s gives %v", position, err)
			}
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	e, ctx := open("standard"), t.Context()
	start, thrown := at(e, "start", 0), at(e, "start", 1)
	second := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		"depth":      second(e.Analyze(ctx, start, engine.Limits{Depth: engine.MaxDepth + 1})),
		"time":       second(e.Value(ctx, start, engine.Limits{Time: -time.Second})),
		"opened for": second(e.Analyze(ctx, open("mehen").Rules().Start(), engine.Limits{})),
		"<nil>":      second(e.Solved(nil)),
		"both":       second(e.Value(ctx, game.Senet{Position: senet.Position{Mine: 2, Theirs: 2}}, engine.Limits{})),
		"give a 6":   second(e.Analyze(ctx, game.Senet{Position: senet.Rules{}.Start(), Throw: 6}, engine.Limits{})),
		"thrown":     second(e.Choose(ctx, start, engine.Player{}, nil)),
		"over":       second(e.Choose(ctx, at(e, "-/26 s", 0), engine.Player{}, nil)),
		"level":      second(e.Choose(ctx, thrown, engine.Player{Level: "expert"}, nil)),
		"noise":      second(e.Rank(ctx, thrown, engine.Player{Noise: math.NaN()}, nil)),
		"threads":    second(engine.Open(engine.Options{Threads: -1})),
		"engine.go":  second(engine.Open(engine.Options{Net: "engine.go"})),
		"mehen":      second(engine.Open(engine.Options{Rules: open("mehen").Rules(), Net: "any.net"})),
	} {
		if !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want bad input that names %q", err, want)
		}
	}
}

func TestAnEngineThatIsNotOpenSaysSo(t *testing.T) {
	closed := must.Get(engine.Open(engine.Options{DB: knownanswers.Testdata("tables-1")}))
	state := at(closed, "26/30 c", 2)
	must.Get(closed.Choose(t.Context(), state, engine.Player{Level: engine.Perfect}, nil))
	for _, e := range []*engine.Engine{closed, closed, new(engine.Engine)} {
		if err := e.Close(); err != nil {
			t.Error(err)
		}
		if _, err := e.Choose(t.Context(), state, engine.Player{}, nil); err == nil || !strings.Contains(err.Error(), "not open") {
			t.Errorf("got %v", err)
		}
	}
}

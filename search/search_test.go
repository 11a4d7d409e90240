package search_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// scramble gives every board a value of its own, so that a value fetched for the wrong
// board or depth shows.
type scramble struct{}

func (scramble) Evaluate(positions []senet.Position, wins []float64) {
	for i, p := range positions {
		hash := (uint64(p.Mine)<<32 | uint64(p.Theirs) + uint64(p.MineOff)<<40 + uint64(p.TheirsOff)<<50) * 0x9E3779B97F4A7C15
		wins[i] = float64(hash>>40) / (1 << 24)
	}
}

type lookup func(senet.Position) (float64, bool, error)

func (f lookup) Lookup(p senet.Position) (float64, bool, error) { return f(p) }

// plain is expectimax as the textbook has it.
func plain(rules senet.Rules, p senet.Position, depth int, nodes *int64) search.Value {
	*nodes++
	if p.Over() {
		return search.Value{Win: rules.Score(p), Exact: true}
	}
	if depth == 0 {
		var win [1]float64
		scramble{}.Evaluate([]senet.Position{p}, win[:])
		return search.Value{Win: win[0]}
	}
	total := search.Value{Exact: true}
	for _, chance := range rules.Chances() {
		best := 0.0
		for _, move := range rules.Moves(p, chance.Throw) {
			after, again := rules.Play(p, chance.Throw, move)
			value := plain(rules, after, depth-1, nodes)
			if !again {
				value.Win = 1 - value.Win
			}
			best, total.Exact = max(best, value.Win), total.Exact && value.Exact
		}
		total.Win += float64(chance.Odds() * best)
	}
	return total
}

// gamePositions returns every so many positions of a random game.
func gamePositions(rules senet.Rules, every int) []senet.Position {
	rng := rand.New(rand.NewPCG(1, 2))
	var positions []senet.Position
	for p, turn := rules.Start(), 0; !p.Over(); turn++ {
		if turn%every == 0 {
			positions = append(positions, p)
		}
		throw := rules.ThrowOf(rng.Uint64())
		moves := rules.Moves(p, throw)
		p, _ = rules.Play(p, throw, moves[rng.IntN(len(moves))])
	}
	return positions
}

func parse(t *testing.T, rulesText, text string) (senet.Rules, []senet.Position) {
	t.Helper()
	rules, err := senet.ParseRules(rulesText)
	if err != nil {
		t.Fatal(err)
	}
	p, err := rules.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules, []senet.Position{p}
}

func TestSearchEqualsPlainExpectimax(t *testing.T) {
	for _, name := range knownanswers.RuleSets {
		rules, _ := parse(t, name, "start")
		// So many positions overflow the memo of a shallow search, which tests its evictions.
		positions := gamePositions(rules, 1)
		for depth := range 3 {
			searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Threads: 3}
			got, err := searcher.Search(t.Context(), positions, depth)
			if err != nil {
				t.Fatal(err)
			}
			for i, p := range positions {
				if want := plain(rules, p, depth, new(int64)); got.Values[i] != want {
					t.Fatalf("%s: %s at depth %d is %v, want %v", name, rules.Format(p), depth, got.Values[i], want)
				}
			}
		}
	}
}

func TestSearchEqualsPlainExpectimaxUnderAnyRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		rules := family.Rules(random)
		searcher := search.Searcher{Rules: rules, Evaluator: scramble{}}
		for range 10 {
			p := []senet.Position{family.Position(random, rules)}
			full, err := searcher.Search(t.Context(), p, 2)
			if want := plain(rules, p[0], 2, new(int64)); err != nil || full.Values[0] != want {
				t.Fatalf("%s: %s is %v, want %v (%v)", rules, rules.Format(p[0]), full.Values, want, err)
			}
			narrow, err := searcher.Follow(t.Context(), p, 1)
			if want := plain(rules, p[0], 1, new(int64)); err != nil || narrow.Values[0] != want {
				t.Fatalf("%s: %s is followed to %v, want %v (%v)", rules, rules.Format(p[0]), narrow.Values, want, err)
			}
		}
	}
}

func TestDepthSixVisitsAFifthOfTheNodes(t *testing.T) {
	rules, start := parse(t, "standard", "start")
	var nodes int64
	want := plain(rules, start[0], 6, &nodes)
	searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Threads: 2}
	got, err := searcher.Search(t.Context(), start, 6)
	if err != nil || got.Values[0] != want || got.Nodes > nodes/5 {
		t.Errorf("got %+v, %v; plain expectimax gives %v in %d nodes", got, err, want, nodes)
	}
}

func TestThreadsAndEarlierSearchesChangeNothing(t *testing.T) {
	rules, start := parse(t, "standard,backward", "start")
	want, _ := (&search.Searcher{Rules: rules, Evaluator: scramble{}}).Search(t.Context(), start, 4)
	for _, threads := range []int{1, 2, 7} {
		searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Threads: threads}
		for _, depth := range []int{5, 4, 4} {
			got, err := searcher.Search(t.Context(), start, depth)
			if err != nil || depth == 4 && !reflect.DeepEqual(got, want) {
				t.Errorf("on %d threads got %+v, %v; want %+v", threads, got, err, want)
			}
		}
	}
}

func TestExactOnlyIfEveryLeafIs(t *testing.T) {
	rules, positions := parse(t, "standard", "20,24/22,25 c")
	missing, _ := rules.Play(positions[0], 1, senet.Move{From: 20, To: 21})
	for _, gap := range []bool{false, true} {
		searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Tables: lookup(func(p senet.Position) (float64, bool, error) {
			return 1, p != positions[0] && (!gap || p != missing), nil
		})}
		full, _ := searcher.Search(t.Context(), positions, 1)
		narrow, _ := searcher.Follow(t.Context(), positions, 1)
		if full.Values[0].Exact == gap || narrow.Values[0] != full.Values[0] {
			t.Errorf("with a gap in the tables: %v, Search gives %v and Follow %v", gap, full.Values, narrow.Values)
		}
		if deep, _ := searcher.Deepen(t.Context(), positions, 9, time.Hour); !deep.Values[0].Exact || deep.Depth > 2 {
			t.Errorf("Deepen should stop as soon as it is exact, but gives %+v", deep)
		}
	}
}

func TestBellCountsADrawAsHalf(t *testing.T) {
	rules, positions := parse(t, "bell", "29/28 c 4-4")
	got, err := (&search.Searcher{Rules: rules, Evaluator: constant(0.5)}).Search(t.Context(), positions, 4)
	if err != nil || got.Values[0].Win != 0.5 {
		t.Errorf("got %v, %v; every end is a draw", got.Values, err)
	}
}

// constant scores every position alike.
type constant float64

func (c constant) Evaluate(_ []senet.Position, wins []float64) {
	for i := range wins {
		wins[i] = float64(c)
	}
}

func TestFollowConvergesOnAForcedRace(t *testing.T) {
	// Cones need a 1 (4 in 16) and spools a 2 (6 in 16), by turns.
	rules, positions := parse(t, "standard", "30/29 c")
	want := 0.25 / (1 - 0.75*0.625)
	searcher := search.Searcher{Rules: rules, Evaluator: constant(0.5)}
	previous := 1.0
	for _, effort := range []int{1, 100, 10_000} {
		got, err := searcher.Follow(t.Context(), positions, effort)
		miss := math.Abs(got.Values[0].Win - want)
		if err != nil || miss >= previous || got.Values[0].Exact {
			t.Errorf("effort %d gives %v, %v, which is no nearer to %v", effort, got.Values, err, want)
		}
		previous = miss
	}
}

func TestATablesErrorEndsTheSearch(t *testing.T) {
	rules, start := parse(t, "standard", "start")
	damaged := errors.New("damaged")
	searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Threads: 2, Tables: lookup(func(p senet.Position) (float64, bool, error) {
		if p.Occupied().Has(15) {
			return 0, false, damaged
		}
		return 0, false, nil
	})}
	_, full := searcher.Search(t.Context(), start, 4)
	_, timed := searcher.Deepen(t.Context(), start, 4, time.Hour)
	_, narrow := searcher.Follow(t.Context(), start, 100)
	for _, err := range []error{full, timed, narrow} {
		if !errors.Is(err, damaged) {
			t.Errorf("got %v, want the tables' error", err)
		}
	}
}

func TestDeepenStops(t *testing.T) {
	rules, start := parse(t, "standard", "start")
	searcher := search.Searcher{Rules: rules, Evaluator: scramble{}, Threads: 2}
	got, err := searcher.Deepen(t.Context(), start, 50, 5*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	if want, _ := searcher.Search(t.Context(), start, got.Depth); got.Values[0] != want.Values[0] {
		t.Errorf("out of time it gives %v, but depth %d is worth %v", got.Values, got.Depth, want.Values)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := searcher.Deepen(cancelled, start, 50, time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v from a cancelled search", err)
	}
}

func TestMisuseIsAnError(t *testing.T) {
	var rules senet.Rules
	clash := senet.Position{Mine: senet.BitboardOf(3), Theirs: senet.BitboardOf(3)}
	for name, c := range map[string]struct {
		searcher *search.Searcher
		position senet.Position
	}{
		"no evaluator":           {&search.Searcher{}, rules.Start()},
		"two pieces on a square": {&search.Searcher{Evaluator: scramble{}}, clash},
	} {
		positions := []senet.Position{c.position}
		_, searched := c.searcher.Search(t.Context(), positions, 2)
		_, deepened := c.searcher.Deepen(t.Context(), positions, 2, time.Minute)
		_, followed := c.searcher.Follow(t.Context(), positions, 2)
		if searched == nil || deepened == nil || followed == nil {
			t.Errorf("%s: got %v, %v and %v", name, searched, deepened, followed)
		}
	}
}

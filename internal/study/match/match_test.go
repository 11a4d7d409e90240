package match

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/text/record"
)

func open(rules string) *engine.Engine {
	return must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), NoBook: true}))
}

var standard = open("standard")

func duel(e *engine.Engine, first, second engine.Level) Duel {
	return Duel{Start: e.Rules().Start(), Players: [2]Player{
		Computer(string(first), e, engine.Player{Level: first}), Computer(string(second), e, engine.Player{Level: second}),
	}}
}

func TestSticksAreFairAndIndependent(t *testing.T) {
	for _, rules := range []string{"standard", "bell"} {
		start := must.Get(game.ParseRules(rules)).Start()
		other := must.Get(start.Rules().ParsePosition("1,3,5,7,9/2,4,6,8,10 s"))
		const games = 4000
		counts := map[[3]game.Action]float64{}
		for number := range games {
			throws := newSticks(7, number)
			for range 10 {
				counts[[3]game.Action{throws.throw(start), throws.throw(start), throws.throw(other)}]++
			}
		}
		chiSquared := 0.0
		for _, a := range start.Chances() {
			for _, b := range start.Chances() {
				for _, c := range start.Chances() {
					expected := 10 * games * a.Odds * b.Odds * c.Odds
					miss := counts[[3]game.Action{a.Action, b.Action, c.Action}] - expected
					chiSquared += miss * miss / expected
				}
			}
		}
		if chiSquared > 178.4 { // passed once in 1,000 times, with 124 degrees of freedom
			t.Errorf("%s: chi-squared is %.1f", rules, chiSquared)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays thousands of games")
	}
	for rules, games := range map[string]int{"standard": 1600, "mehen": 3000} {
		e := open(rules)
		for i, weaker := range engine.Levels()[:3] {
			stronger := engine.Levels()[i+1]
			if r := must.Get(duel(e, stronger, weaker).Play(t.Context(), Options{Games: games, Threads: 2})); r.Win-r.Margin < 0.5 {
				t.Errorf("%s: %s gets %.3f ± %.3f against %s", rules, stronger, r.Win, r.Margin, weaker)
			}
		}
	}
}

func TestSticksAreSharedUnlessThatRepeatsAGame(t *testing.T) {
	for _, c := range []struct {
		first, second engine.Level
		paired        bool
	}{{engine.Medium, engine.Medium, false}, {engine.Easy, engine.Easy, true}, {engine.Medium, engine.Positional, true}} {
		d := duel(standard, c.first, c.second)
		d.Players[1].Name = "another"
		var firstThrows []game.Action
		games := map[string]bool{}
		d.Save = func(r *record.Record) error {
			firstThrows, games[fmt.Sprint(r.Turns)] = append(firstThrows, r.Turns[0][0]), true
			return nil
		}
		r := must.Get(d.Play(t.Context(), Options{Games: 40}))
		shared := true
		for pair := range slices.Chunk(firstThrows, 2) {
			shared = shared && pair[0] == pair[1]
		}
		if len(games) != 40 || r.Paired != c.paired || shared != c.paired {
			t.Errorf("%+v: %d different games, paired %v, sticks shared %v", c, len(games), r.Paired, shared)
		}
	}
}

func TestMarginsAreTakenOverPairs(t *testing.T) {
	var moves paired
	for i, x := range []float64{100, 120, 140, 160, 100, 100, 130, 150, 200} {
		if _, margin := moves.count(); (margin == 0) != (i < 4) {
			t.Errorf("%d games have the margin %v", i, margin)
		}
		moves.add(x)
	}
	// The pairs are 110, 150, 100 and 140, and Student's t for four is 3.18.
	if mean, margin := moves.count(); mean != 1200.0/9 || math.Abs(margin/(3.18*math.Sqrt(1700.0/3/4))-1) > 0.05 {
		t.Errorf("got %v ± %v", mean, margin)
	}
}

func TestResultAgreesWithItsRecordsOnAnyThreads(t *testing.T) {
	for _, rules := range []string{"standard", "bell", "mehen"} {
		var saved strings.Builder
		d := duel(open(rules), engine.Easy, engine.Random)
		alone := must.Get(d.Play(t.Context(), Options{Games: 21, Seed: 3}))
		d.Save = func(r *record.Record) error {
			saved.WriteString(r.String())
			return nil
		}
		r := must.Get(d.Play(t.Context(), Options{Games: 21, Seed: 3, Threads: 4}))
		if !reflect.DeepEqual(r, alone) {
			t.Errorf("%s: four threads give %+v and one %+v", rules, r, alone)
		}

		var won, turns, passes, hits, falls float64
		for played, err := range record.Read(strings.NewReader(saved.String()), game.Rules{}) {
			easy := game.First
			if must.Get(played, err).Players[easy] != "easy" {
				easy = game.Second
			}
			won += played.End().Score(easy)
			for _, turn := range played.Turns {
				turns++
				passes += float64(strings.Count(turn.String(), "pass"))
				hits += float64(strings.Count(turn.String(), "x"))
				if rules == "standard" && turn.String() == "1:26-27" {
					falls++
				}
			}
		}
		got, want := []float64{r.Win, r.Moves, r.LostThrows, r.Swaps, r.Water}, []float64{won / 21, (turns - passes) / 21, passes / 21, hits / 21, falls / 21}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the result is %v, but the records give %v", rules, got, want)
		}
	}
}

func TestAnInterruptedDuelGivesTheResultSoFar(t *testing.T) {
	d := duel(standard, engine.Easy, engine.Random)
	want := must.Get(d.Play(t.Context(), Options{Games: 11}))
	want.Partial, want.PlannedGames = true, 100
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := d.Play(ctx, Options{Games: 100, Threads: 4, Progress: func(done, _ int) {
		if done == 11 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	if got, err := d.Play(ctx, Options{Games: 100}); got != nil || err == nil {
		t.Errorf("with no game got %+v and %v", got, err)
	}
}

func TestPointsLostWhereTablesAllow(t *testing.T) {
	d := duel(standard, engine.Random, engine.Perfect)
	d.Start, d.Referee = must.Get(standard.Rules().ParsePosition("1,3/2,4 c")), standard
	r := must.Get(d.Play(t.Context(), Options{Games: 400}))
	// What a player gives up against perfect play is what it falls short of a half.
	if r.Graded != 1 || r.PointsLost[1] != 0 || math.Abs(0.5-r.PointsLost[0]/100-r.Win) > 1.5*r.Margin || r.PointsLost[0] < 5 {
		t.Errorf("got %+v", r)
	}
}

func TestAnEndlessGameIsStoppedAndDrawn(t *testing.T) {
	e := open("seven,water=15-only,exit=on-30,home=21,safe=28+29")
	stuck := must.Get(e.Rules().ParsePosition("15,16,19,20,23,24,28/17,18,21,22,25,26,29 c")) // no throw moves any piece
	d := duel(e, engine.Hard, engine.Random)
	d.Start = stuck
	r := must.Get(d.Play(t.Context(), Options{Games: 1}))
	if r.Stopped != 1 || r.Draws != 0 || r.Win != 0.5 || r.LostThrows != MaxTurns || r.Network != "general" {
		t.Errorf("got %+v", r)
	}
	rollout := must.Get(Roll(t.Context(), e, stuck.Apply(game.Action{Number: 2}), Options{Games: 1}, true))
	if move := rollout.Throws[0].Moves[0]; math.Abs(move.Win-0.5) > 1e-9 || move.Exact || rollout.Network != "general" {
		t.Errorf("got %+v", rollout)
	}
}

func TestEachKindOfMoveIsCounted(t *testing.T) {
	for _, c := range []struct {
		rules, position, turn string
		lost, swaps, water    int
	}{
		{"standard", "30/5 c", "2:pass", 1, 0, 0},
		{"standard", "26/28 c", "2:26x28", 0, 1, 0},
		{"standard", "26/28 c", "1:26-27", 0, 0, 1},
		{"bell", "26/5 c 0-0", "1:26-27", 0, 0, 0},
		{"bell", "3/5,9 c 0-0", "2:3x5", 0, 1, 0},
		{"bump", "26/28 c", "2:26x28", 0, 1, 1},
		{"kendall", "26/28 c", "2:26x28", 0, 1, 1},
		{"kendall", "26/28 c", "1:26-27", 0, 0, 1},
		{"kendall", "27/28 c", "2:pass", 0, 0, 0},
		{"kendall", "27/28 c", "2:27-15", 0, 0, 0},
	} {
		state := must.Get(must.Get(game.ParseRules(c.rules)).ParsePosition(c.position))
		turn := must.Get(game.ParseTurn(state, c.turn))
		var g Game
		g.count(state.Apply(turn[0]).Events(turn[1]))
		if g.LostThrows != c.lost || g.Swaps != c.swaps || g.Water != c.water {
			t.Errorf("%+v: counted %d lost, %d swaps and %d falls", c, g.LostThrows, g.Swaps, g.Water)
		}
	}
}

func TestGreedyTakesTheForemostPiece(t *testing.T) {
	state := must.Get(must.Get(game.ParseRules("bell")).ParsePosition("start")).Apply(game.Action{Number: 3})
	if got := must.Get(Greedy.Choose(t.Context(), state, nil)); got.String() != "7x10" {
		t.Errorf("got %s", got)
	}
}

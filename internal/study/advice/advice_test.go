package advice

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	rulesets "github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/senet"
)

func open(t *testing.T, rules string, noTables bool) *engine.Engine {
	t.Helper()
	e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), NoTables: noTables, Threads: 1}))
	t.Cleanup(func() { e.Close() })
	return e
}

func measure(t *testing.T, e *engine.Engine, games, threads int) *Report {
	t.Helper()
	r, err := Measure(t.Context(), e, match.Options{Games: games, Seed: 1, Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *Report) habit(text string) Habit {
	if i := slices.IndexFunc(r.Habits, func(h Habit) bool { return h.Habit == text }); i >= 0 {
		return r.Habits[i]
	}
	return Habit{}
}

func TestATrialComparesFollowersWithRivals(t *testing.T) {
	swap := func(loss float64) option { return option{Move: senet.Move{Hit: true}, way: senet.Forward, loss: loss} }
	var got trial
	for _, options := range [][]option{
		{swap(0), {loss: 0.25}, {loss: 0.5}}, // an edge of 0.375
		{{}, swap(0.125)},                    // of -0.125
		{swap(0), swap(0.5)},                 // no rival
	} {
		got.weigh(habit{follows: hits}, options)
	}
	if want := (trial{choices: 2, right: 1, edge: 0.25, cost: 0.125, gain: 0.25}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestARatiosMarginTakesGamesAsItsSamples(t *testing.T) {
	var r ratio
	for i := range 100 {
		r.add(float64(10*(i%2)), 10) // ten choices that are all alike
		r.add(0, 0)
	}
	if mean, margin := r.mean(); mean != 0.5 || math.Abs(margin-1.96*0.5/10) > 1e-12 {
		t.Errorf("got %v ± %v", mean, margin)
	}
}

// The figures are those of 5,000 games on the whole tables.
func TestTheNetworkFindsWhatTheTablesDo(t *testing.T) {
	r := measure(t, open(t, "standard", false), 200, 2)
	for text, want := range map[string]struct {
		right, cost float64
		verdict     Verdict
	}{
		"Keep a pair": {0.82, 0.038, Good}, "Bear off": {0.22, 0.17, Bad}, "Move the rearmost piece": {0.47, 0.145, Depends},
	} {
		h := r.habit(text)
		if math.Abs(h.Right-want.right) > 2*h.RightMargin || math.Abs(h.Cost-want.cost) > 2*h.CostMargin || h.Verdict != want.verdict ||
			h.RightMargin > 0.03 || !strings.Contains(h.Sentence, "~") {
			t.Errorf("%s is %+v", text, h)
		}
	}
	if r.Exact || math.Abs(r.Any.Luck) > 0.001 || math.Abs(r.Any.StakeAGame-0.39) > 0.03 || len(r.Throws) != 5 {
		t.Errorf("exact %t, with the throws %+v and %+v", r.Exact, r.Throws, r.Any)
	}
}

func TestWholeTablesGiveExactAdviceOnAnyThreads(t *testing.T) {
	e := open(t, "pieces=2,water=stay,backward", false)
	r := measure(t, e, 300, 1)
	if h := r.habit("Stay out of the water"); !r.Exact || r.Network != "" || h.Verdict != Good || strings.Contains(h.Sentence, "~") {
		t.Errorf("exact %t, by the network %q: %+v", r.Exact, r.Network, h)
	}
	if other := measure(t, e, 300, 3); !reflect.DeepEqual(r.Habits, other.Habits) || r.Any != other.Any {
		t.Error("the threads matter")
	}
	if alone := measure(t, open(t, "pieces=2,water=stay,backward", true), 20, 1); alone.Exact || alone.Network != "general" {
		t.Errorf("with no tables: exact %t, by the network %q", alone.Exact, alone.Network)
	}
}

func TestHabitsAreThoseOfTheRules(t *testing.T) {
	for rules, want := range map[string]struct{ has, lacks string }{
		"bell":                  {"Capture", "pair"},
		"kendall":               {"Wait in the water", "three in a row"},
		"jequier":               {"Move on to 28 or 29", "Step from"},
		"die=6,hit=start":       {"Send a piece back", " with a 4"},
		"exposed=all,lucky=12":  {"Land on a lucky square", "pair"},
		"must-leave,blank=6":    {"Save a piece", "safe square"},
		"common,exit=30-any":    {"Take the rearmost piece backward", "Knock"},
		"standard,odds=1+1+1+9": {"Swap with a 1, a 2 or a 3", "backward"},
	} {
		var habits []string
		for _, h := range measure(t, open(t, rules, true), 12, 2).Habits {
			habits = append(habits, h.Habit)
		}
		if texts := strings.Join(habits, "\n"); !strings.Contains(texts, want.has) || strings.Contains(texts, want.lacks) {
			t.Errorf("%s has the habits:\n%s", rules, texts)
		}
	}
}

func TestOneGameUnderAnyRulesGivesNumbersAndNoVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 20 {
		rules := rulesets.ForTesting(random, []string{"pieces=1", "pieces=3"}[i%2]).String()
		r := measure(t, open(t, rules, true), 1, 1)
		if _, err := json.Marshal(r); err != nil || slices.ContainsFunc(r.Habits, func(h Habit) bool { return h.Verdict != Unsure }) {
			t.Errorf("%s gives %+v: %v", rules, r.Habits, err)
		}
	}
}

func TestAnInterruptionKeepsTheGamesPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, err := Measure(ctx, open(t, "pieces=2", false), match.Options{Games: 1000, Progress: func(done, _ int) {
		if done == 5 {
			cancel()
		}
	}})
	if cancel(); !errors.Is(err, context.Canceled) || r == nil || r.Games != 5 {
		t.Errorf("got %+v, %v", r, err)
	}
}

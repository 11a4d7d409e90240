package engine_test

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/endgames"
)

// Under slowRules a solve of slowEndgame takes about half a second.
const slowRules, slowEndgame = "kendall,again=1+2+3+4", "20,24,26/22 c"

// cold returns an engine that has solved nothing.
func cold(t *testing.T, rules string) *engine.Engine {
	t.Helper()
	e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), NoBook: true}))
	t.Cleanup(func() { e.Close() })
	return e
}

func TestATimeLimitThatCutsASolveShortGivesAnEstimate(t *testing.T) {
	e := cold(t, slowRules)
	state := at(e, slowEndgame, 0)
	a := must.Get(e.Analyze(t.Context(), state, engine.Limits{Time: time.Millisecond}))
	if checkShape(t, state, a); a.Exact || a.Source != engine.Search || a.Network != "general" {
		t.Errorf("got %+v", a)
	}
	if v := must.Get(e.Value(t.Context(), state, engine.Limits{Time: time.Millisecond})); v.Exact {
		t.Errorf("got %+v", v)
	}
}

func TestTheContextAndCloseStopASolve(t *testing.T) {
	e := cold(t, slowRules)
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := e.Analyze(yield.With(ctx, cancel), at(e, slowEndgame, 0), engine.Limits{}); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled, got %v", err)
	}
	if a, err := e.Analyze(yield.With(t.Context(), func() { e.Close() }), at(e, slowEndgame, 0), engine.Limits{}); err == nil {
		t.Errorf("once closed, got %+v", a)
	}
}

func TestAnEndgameOfThousandsOfThrowsIsExact(t *testing.T) {
	e := cold(t, "again=none,no-corners,bump,stuck-drowns,pass26,home=21,water=start")
	if v, err := e.Value(t.Context(), at(e, "20/22 c", 0), engine.Limits{}); err != nil || !v.Exact {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestOnlyPerfectWaitsOnASolveOrPlaysByIt(t *testing.T) {
	e, waited := cold(t, "pieces=2,pass26"), false
	ctx := endgames.Watched(t.Context(), endgames.Watch{Open: func() endgames.Display { waited = true; return nil }})
	state := at(e, "12,20/15 c", 0)
	rankAll := func() (all []*engine.Analysis) {
		for _, player := range []engine.Player{{Level: engine.Easy}, {Level: engine.Positional}, {}, {Limits: engine.Limits{Depth: 2}}} {
			all = append(all, must.Get(e.Rank(ctx, state, player, seeded.Rand(1))))
		}
		return all
	}
	before := rankAll()
	if waited {
		t.Error("a level below perfect waited on a solve")
	}
	if a := must.Get(e.Rank(ctx, state, engine.Player{Level: engine.Perfect}, nil)); !a.Exact || !waited {
		t.Errorf("perfect gives %+v", a)
	}
	if !reflect.DeepEqual(rankAll(), before) {
		t.Error("a level plays otherwise once the endgame is in memory")
	}
}

package engine_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
)

func TestHardEndsAGameThatGoingOnWouldNotImprove(t *testing.T) {
	e, rng, chances := open("bell"), seeded.Rand(1), 0
	rules, _ := e.Rules().Senet()
	for range 20_000 {
		p := family.Position(rng, rules)
		p.MineOff, p.TheirsOff = uint8(rng.IntN(rules.Pieces()-p.Mine.Count()+1)), uint8(rng.IntN(rules.Pieces()-p.Theirs.Count()+1))
		state := game.Senet{Game: rules, Position: p, Throw: rules.ThrowOf(rng.Uint64())}
		wins := func(a game.Action) bool {
			after := state.Apply(a)
			return after.Step() == game.Over && after.Score(state.Actor()) == 1
		}
		if actions := state.Actions(); len(actions) > 1 && slices.ContainsFunc(actions, wins) {
			chances++
			for _, player := range []engine.Player{{}, {Limits: engine.Limits{Depth: 3}}} {
				if action := must.Get(e.Choose(t.Context(), state, player, nil)); !wins(action) {
					t.Fatalf("in %s with a %d, %+v plays %s", state, state.Throw, player, action)
				}
			}
		}
	}
	if chances < 50 {
		t.Errorf("only %d positions had a win to take", chances)
	}
}

func TestHardKeepsALeadThatTheTrueChancesWouldGiveUp(t *testing.T) {
	e, rng := open("enemy-blockade,no-corners,backward,safe=28+29+30,pass26,last-steps"), seeded.Rand(1)
	falls := map[bool]int{}
	for state := e.Rules().Start(); falls[true] < 40; {
		thrown, played := state.Apply(e.Rules().ThrowOf(rng.Uint64())), game.Action{}
		for _, patient := range []bool{false, true} {
			player := engine.Player{Limits: engine.Limits{Depth: 1}, Patient: patient}
			ranked, analysed := must.Get(e.Rank(t.Context(), thrown, player, nil)), must.Get(e.Rank(t.Context(), thrown, engine.Player{Limits: player.Limits, Patient: true}, nil))
			first := ranked.Choices[0]
			if i := slices.IndexFunc(analysed.Choices, func(m engine.Move) bool { return m.Move == first.Move }); analysed.Choices[i] != first || ranked.Value != analysed.Value {
				t.Fatalf("in %s, %+v is not the true %+v", thrown, first, analysed.Choices[i])
			}
			if played = first.Action; len(ranked.Choices) > 1 && strings.HasSuffix(first.Move, "-27") {
				falls[patient]++
			}
		}
		if state = thrown.Apply(played); state.Step() == game.Over {
			state = e.Rules().Start()
		}
	}
	if falls[false] > falls[true]/3 {
		t.Errorf("it chose to fall %d times, and %d when patient", falls[false], falls[true])
	}
}

func TestPickGoesByTheScores(t *testing.T) {
	e, rng := open("common,pieces=4"), seeded.Rand(1)
	rules, _ := e.Rules().Senet()
	for round := range 100 {
		var states []game.State
		for range 5 {
			states = append(states, game.Senet{Game: rules, Position: family.Position(rng, rules)})
		}
		for _, level := range []engine.Level{engine.Random, engine.Easy, engine.Positional, engine.Hard} {
			player := engine.Player{Level: level}
			scores := must.Get(e.Scores(t.Context(), game.Second, states, player, seeded.Rand(1, round)))
			picked := must.Get(e.Pick(t.Context(), game.Second, states, player, seeded.Rand(1, round)))
			if picked != slices.Index(scores, slices.Max(scores)) || slices.Min(scores) < 0 || slices.Max(scores) > 1 {
				t.Fatalf("%s picks %d of %v, and scores them %v", level, picked, states, scores)
			}
		}
	}
}

func TestAFittedNetworkIsUsedUnderItsOwnRulesAlone(t *testing.T) {
	folder, rules := t.TempDir(), must.Get(game.ParseRules("safe=28"))
	board, _ := rules.Senet()
	path, fitted := nn.FittedPath(folder, board), nn.Blank(board, nn.Features, []int{64})
	if err := os.WriteFile(path, fitted.Encode(), 0o600); err != nil {
		t.Fatal(err)
	}
	for text, used := range map[string]bool{"safe=28": true, "safe=28,evens-first": true, "safe=28,pieces=4": false, "safe=29": false} {
		e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(text)), Fitted: folder}))
		value := must.Get(e.Value(t.Context(), e.Rules().Start(), engine.Limits{Depth: 1}))
		if (value.Win == 0.5) != used || (e.BorrowedNetwork() == "") != used {
			t.Errorf("%s: the start is worth %v, by the network %q", text, value.Win, e.BorrowedNetwork())
		}
		e.Close()
	}
	if err := os.Truncate(path, 100); err != nil {
		t.Fatal(err)
	}
	if _, err := engine.Open(engine.Options{Rules: rules, Fitted: folder}); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), "delete it") {
		t.Errorf("once it is damaged: got %v", err)
	}
}

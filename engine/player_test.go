package engine_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/seeded"
)

func TestRankPutsFirstTheMoveThatChooseMakes(t *testing.T) {
	for _, rules := range []string{"standard", "bell"} {
		e, rng := open(rules), seeded.Rand(1)
		for state := e.Rules().Start(); state.Step() != game.Over; {
			throw := e.Rules().ThrowOf(rng.Uint64())
			var move game.Action
			for _, player := range []engine.Player{{Level: engine.Medium}, {Level: engine.Positional}, {Patient: true}, {}} {
				move = must.Get(e.Choose(t.Context(), state.Apply(throw), player, nil))
				ranked := must.Get(e.Rank(t.Context(), state, player, nil))
				if player != (engine.Player{}) { // whose first move need not have the best chance
					checkShape(t, state, ranked)
				}
				for _, ranked := range ranked.Throws {
					if ranked.Throw == throw.Number && ranked.Moves[0].Action != move {
						t.Fatalf("%+v in %s plays %s but ranks %+v", player, state, move, ranked.Moves)
					}
				}
			}
			state = game.Turn{throw, move}.After(state)
		}
	}
}

func TestWhatEachLevelSees(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		throw           int
		level           engine.Level
		want            string
	}{
		{"standard", "3,10/15,29 c", 5, engine.Medium, "3-8"}, // blind to the swap
		{"standard", "3,10/15,29 c", 5, engine.Positional, "10x15"},
		{"standard", "26,28/15,20 c", 3, engine.Medium, "26-29"},
		{"standard", "20,26/2,29 c", 1, engine.Medium, "20-21"},
		{"standard", "3,10,13/28,29 c", 2, engine.Positional, "10-12"}, // makes a pair
		{"bell", "3,10/12,20 c 0-0", 2, engine.Medium, "3-5"},
		{"bell", "3,10/12,20 c 0-0", 2, engine.Positional, "10x12"},
		{"standard", "20,26/2,29 c", 1, engine.Perfect, "20-21"},
		{"standard", "28/2,29 c", 1, engine.Perfect, "pass"},
	} {
		e := open(c.rules)
		if got := must.Get(e.Choose(t.Context(), at(e, c.position, c.throw), engine.Player{Level: c.level}, nil)); got.String() != c.want {
			t.Errorf("%s in %s plays %s, want %s", c.level, c.position, got, c.want)
		}
	}
}

func TestPerfectSaysHowToGetItsTables(t *testing.T) {
	e := must.Get(engine.Open(engine.Options{}))
	_, err := e.Choose(t.Context(), at(e, "start", 2), engine.Player{Level: engine.Perfect}, nil)
	if !errors.Is(err, engine.ErrNoTable) || !strings.Contains(err.Error(), "solve --full") {
		t.Errorf("got %v", err)
	}
}

// checkOdds fails if the player's choices stray far from the odds of each action.
func checkOdds(t *testing.T, e *engine.Engine, state game.State, player engine.Player, odds []float64) {
	t.Helper()
	const draws = 2000
	rng, counts := seeded.Rand(1), map[game.Action]float64{}
	for range draws {
		counts[must.Get(e.Choose(t.Context(), state, player, rng))]++
	}
	for i, action := range state.Actions() {
		if math.Abs(counts[action]/draws-odds[i]) > 4*math.Sqrt(odds[i]*(1-odds[i])/draws) {
			t.Errorf("%+v in %s chooses %v, want the odds %v", player, state, counts, odds)
		}
	}
}

func TestNoiseIsTheShareOfRandomMoves(t *testing.T) {
	e := open("standard")
	state := at(e, "20,26/2,29 c", 1)
	for player, water := range map[engine.Player]float64{
		{Level: engine.Random}: 0.5, {Level: engine.Easy}: 0.25, {}: 0, {Noise: 0.4}: 0.2, {Noise: 1}: 0.5,
	} {
		checkOdds(t, e, state, player, []float64{1 - water, water})
	}
}

func TestMehenDrawsFromItsOddsWhateverIsHidden(t *testing.T) {
	e := open("mehen")
	state := at(e, "26:3/7:5 lion", 0)
	best := must.Get(e.Analyze(t.Context(), state, engine.Limits{}))
	if math.Abs(best.Win-0.520871811) > 1e-6 || !best.Exact || best.Throws != nil {
		t.Errorf("got %+v", best)
	}
	for _, level := range engine.Levels() {
		player := engine.Player{Level: level}
		odds := must.Get(e.Rank(t.Context(), state, player, nil))
		if plays := level == engine.Hard || level == engine.Perfect; plays != (odds.Hide[2] == best.Hide[2]) {
			t.Errorf("%s hides by %v, where the equilibrium is %v", level, odds.Hide, best.Hide)
		}
		checkOdds(t, e, state, player, odds.Hide)
		for _, hidden := range state.Actions() {
			checkOdds(t, e, state.Apply(hidden), player, odds.Guess)
		}
	}
}

package survey

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/study/match"
)

func TestTheLeadChangesOnlyAcrossTheDeadBand(t *testing.T) {
	for _, c := range []struct {
		chances  []float64
		changes  int
		comeback bool
	}{
		{[]float64{0.5, 0.54, 0.46, 0.54, 0.46, 1}, 0, false},
		{[]float64{0.5, 0.6, 0.46, 0.6, 0.44, 0.5, 0}, 1, false},
		{[]float64{0.5, 0.25, 0.9, 1}, 1, false},
		{[]float64{0.5, 0.24, 1}, 1, true},
		{[]float64{0.79, 0.1, 0.9, 0}, 3, true},
		{[]float64{0.5, 0.1, 0.9, 0.5}, 1, false},
	} {
		g := Game{Game: &match.Game{Score: c.chances[len(c.chances)-1]}, Lowest: [2]float64{1, 1}}
		for _, chance := range c.chances {
			g.pass(chance)
		}
		if g.LeadChanges != c.changes || g.Comeback() != c.comeback {
			t.Errorf("%v has %d changes, and is a comeback: %t", c.chances, g.LeadChanges, g.Comeback())
		}
	}
}

func surveyed(t *testing.T, rules string, games int, each func(*engine.Engine, Game)) Result {
	t.Helper()
	e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), Threads: 1}))
	defer e.Close()
	r, err := Of(t.Context(), e, match.Options{Games: games, Seed: 1, Threads: 2}, func(g Game) error {
		each(e, g)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheCourseIsThatOfThePositionsPlayed(t *testing.T) {
	for _, rules := range []string{"pieces=2", "mehen"} {
		var moves []int
		var comebacks, changes float64
		r := surveyed(t, rules, 100, func(e *engine.Engine, g Game) {
			plain := Game{Game: g.Game, Lowest: [2]float64{1, 1}}
			for state := range g.Played() {
				win := must.Get(e.Value(t.Context(), state, noSearch)).Win
				plain.pass([]float64{win, 1 - win}[state.Actor()])
			}
			if plain.pass(g.Score); plain.LeadChanges != g.LeadChanges || math.Abs(plain.Lowest[0]-g.Lowest[0])+math.Abs(plain.Lowest[1]-g.Lowest[1]) > 1e-9 {
				t.Errorf("%s: game %d is traced as %+v, and its positions give %+v", rules, g.Number, g, plain)
			}
			if moves, changes = append(moves, g.Moves()), changes+float64(g.LeadChanges)/100; g.Comeback() {
				comebacks += 0.01
			}
		})
		slices.Sort(moves)
		if got, want := []int{r.FewestMoves, r.MovesP10, r.MovesMedian, r.MovesP90, r.MostMoves}, []int{moves[0], moves[9], moves[49], moves[89], moves[99]}; !slices.Equal(got, want) {
			t.Errorf("%s: the lengths are %v, and the games' %v", rules, got, want)
		}
		if math.Abs(r.Comebacks-comebacks)+math.Abs(r.LeadChanges-changes) > 1e-9 || comebacks == 0 || r.Draws != 0 || r.HardMoves == 0 {
			t.Errorf("%s: %+v, and the games have %v comebacks and %v changes", rules, r.Course, comebacks, changes)
		}
	}
}

// github.com/devinokeefe/senet gives 20.3%, from 20,000 games on its own tables.
func TestComebacksAreAsAnotherSolverFinds(t *testing.T) {
	r := surveyed(t, "enemy-blockade,backward", 1000, func(*engine.Engine, Game) {})
	if math.Abs(r.Comebacks-0.203) > r.ComebacksMargin+0.006 || r.ComebacksMargin > 0.03 {
		t.Errorf("they are %v ± %v", r.Comebacks, r.ComebacksMargin)
	}
}

func TestTheGameOfCaptureHasDraws(t *testing.T) {
	var draws float64
	r := surveyed(t, "bell", 200, func(_ *engine.Engine, g Game) {
		if g.End().Score(game.First) == 0.5 {
			draws += 1.0 / 200
		}
	})
	if draws == 0 || math.Abs(r.Draws-draws) > 1e-9 || r.Stopped != 0 || r.OpenerSource != Book || r.HardSource != Network {
		t.Errorf("%v of the games are drawn, and the survey has %+v, %+v", draws, r.Course, r.Origin)
	}
}

func FuzzRead(f *testing.F) {
	const released = `{"rules":"bell","opener_win":0.78,"moves":34,"perfect_beats_random":0.9`
	f.Add(released + "}\n")
	f.Add(released + `,"draws":0.1,"lead_changes":1,"comebacks":0.1,"moves_p10":20,"moves_p90":50,"hard_moves":30,"program":"senet v1"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var results, again Results
		if err := results.Read(strings.NewReader(text)); err != nil || results == nil {
			if err != nil && !errors.Is(err, badinput.Err) {
				t.Fatal(err)
			}
			return
		}
		var written bytes.Buffer
		for _, r := range results {
			written.Write(append(must.Get(json.Marshal(r)), '\n'))
		}
		if err := errors.Join(again.Read(&written), results.WriteChart(io.Discard)); err != nil && !strings.Contains(err.Error(), "bytes") {
			t.Fatal(err)
		}
	})
}

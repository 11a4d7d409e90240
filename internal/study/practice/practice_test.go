package practice

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/text/record"
)

func open(t *testing.T, rules string, threads int) *engine.Engine {
	t.Helper()
	e := must.Get(engine.Open(engine.Options{Rules: must.Get(game.ParseRules(rules)), Threads: threads}))
	t.Cleanup(func() { e.Close() })
	return e
}

func TestTheNaturalMoveIsWrongUnderAnyRules(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rules := range []string{"standard", "kendall", "bell", "pieces=2", family.Rules(random).String()} {
		e := open(t, rules, 1)
		seen := map[string]bool{}
		for number := range 3 {
			p, err := Find(t.Context(), e, 1, number)
			if err != nil {
				t.Fatalf("%s: %v", rules, err)
			}
			seen[p.Position] = true
			natural := must.Get(e.Choose(t.Context(), p.State, engine.Player{Level: engine.Positional}, nil))
			moves := must.Get(e.Examine(t.Context(), p.State, engine.Limits{})).Throws[0].Moves
			loss := moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Action == natural })].Loss
			if a := p.Answer(natural); loss < 0.005 || a.Loss != loss || !a.Natural || !strings.Contains(a.Verdict[1], "Best is "+moves[0].Move) {
				t.Errorf("%s, %s: the natural move loses %v, and is given as %+v", rules, p.Position, loss, a)
			}
		}
		if len(seen) < 2 {
			t.Errorf("%s: every puzzle is %v", rules, seen)
		}
	}
}

func TestASeedGivesOnePuzzleWhichItsPositionGivesAgain(t *testing.T) {
	for _, rules := range []string{"standard", "mehen"} {
		e := open(t, rules, 1)
		found := must.Get(Find(t.Context(), e, 7, 1))
		want := string(must.Get(json.Marshal(found)))
		for _, again := range []*Puzzle{must.Get(Find(t.Context(), open(t, rules, 3), 7, 1)), must.Get(Pose(t.Context(), e, found.State))} {
			if got := string(must.Get(json.Marshal(again))); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		}
		if found.Answers[0].Mark != "" || found.Answers[len(found.Answers)-1].Mark == "" {
			t.Errorf("there is no right and wrong in %s", want)
		}
	}
}

func TestRulesWithNoChoiceAreRefused(t *testing.T) {
	if _, err := Find(t.Context(), open(t, "pieces=1", 1), 1, 1); !errors.Is(err, game.ErrBadInput) {
		t.Errorf("got %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Find(stopped, open(t, "mehen", 1), 1, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("once stopped, got %v", err)
	}
}

func mistakesOf(t *testing.T, rules, start, turns string) []*Puzzle {
	t.Helper()
	e := open(t, rules, 1)
	return must.Get(Mistakes(t.Context(), e, must.Get(record.ParseTurns(must.Get(e.Rules().ParsePosition(start)), turns)), engine.Limits{}))
}

func TestABadGuessIsPosedToTheGuesser(t *testing.T) {
	puzzles := mistakesOf(t, "mehen", "20:5/27:5 lion", "5?4 5?1")
	if len(puzzles) != 1 {
		t.Fatalf("got %d puzzles", len(puzzles))
	}
	p := puzzles[0]
	one := p.Answer(game.Action{Number: 1})
	if p.Number != 2 || p.Side != "lion" || p.Throw != "guess" || !one.Played || !strings.HasPrefix(one.Verdict[0], "Blunder: guessing 1 loses") ||
		!strings.Contains(one.Reason, "stops a marble that advances to 28") || !strings.Contains(p.Answers[0].Verdict[1], "In the game, guessing 1 lost") {
		t.Errorf("got %+v", p)
	}
}

// The loss is that which the full tables give for this move of testdata/vectors/records/clean.txt.
func TestAMistakeHasItsCostAndItsReason(t *testing.T) {
	p := mistakesOf(t, "standard", "22/21,23,25,28 s", "3:28-off")[0]
	played := p.Answers[slices.IndexFunc(p.Answers, func(a Answer) bool { return a.Played })]
	verdict := strings.Join(played.Verdict, " ")
	for _, want := range []string{"Blunder: 28-off loses", "Best is 21-24 (builds a blockade", "28-off costs most when the cones then throw"} {
		if !strings.Contains(verdict, want) || math.Abs(played.Loss-0.0577) > 0.01 {
			t.Errorf("no %q in: %s", want, verdict)
		}
	}
}

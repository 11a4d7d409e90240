package drift

import (
	"errors"
	"math"
	"testing"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/senet"
)

// spoilt returns a Meter of true values, but for the offsets of some positions.
func spoilt(t *testing.T, offsets map[senet.Position]float64) Meter {
	t.Helper()
	var rules senet.Rules
	tables, err := plain.Solve(t.Context(), rules, index.Tables(rules, 2), 1)
	if err != nil {
		t.Fatal(err)
	}
	return Meter{Rules: rules, Seed: 1, Threads: 1, Values: func(p senet.Position) (float64, error) {
		win, _ := tables.Value(p)
		return win + offsets[p], nil
	}}
}

func duel(cone, spool senet.Square) senet.Position {
	return senet.Position{Mine: cone.Bit(), Theirs: spool.Bit()}
}

func TestTheWorstOffsetIsFoundAndMeasuredOnAnyNumberOfThreads(t *testing.T) {
	offsets := map[senet.Position]float64{}
	var positions []senet.Position
	for cone := senet.Square(1); cone < 25; cone++ {
		positions = append(positions, duel(cone, cone+1))
		offsets[duel(cone, cone+1)], offsets[duel(cone, cone+2).Passed()] = 1e-5, -2e-5
	}
	offsets[duel(7, 8)] = 3e-4
	meter := spoilt(t, offsets)
	measure := func() (*Trial, error) {
		worst, err := meter.Worst(t.Context(), positions)
		if err != nil {
			return nil, err
		}
		return worst, meter.Decide(t.Context(), worst, 256, 1e-4)
	}
	worst, err := measure()
	if err != nil || worst.Position != duel(7, 8) || math.Abs(worst.Drift()+3e-4) > 2*worst.Margin() || worst.Margin() > 1e-5 {
		t.Fatalf("%+v drifts by %v ± %v: %v", worst, worst.Drift(), worst.Margin(), err)
	}
	meter.Threads = 3
	if again, _ := measure(); *again != *worst {
		t.Errorf("three threads give %+v, and one %+v", again, worst)
	}
}

func TestAnEndlessGameDriftsToADraw(t *testing.T) {
	rules, _ := senet.ParseRules("seven,water=15-only,exit=on-30,home=21,safe=28+29")
	p, err := rules.ParsePosition("15,16,19,20,23,24,28/17,18,21,22,25,26,29 c") // no throw moves any piece
	if err != nil {
		t.Fatal(err)
	}
	// These values have no residual at all.
	values := func(q senet.Position) (float64, error) { return [...]float64{0.7, 0.3}[q.Turn^p.Turn], nil }
	trial := &Trial{Position: p}
	if err := (Meter{Rules: rules, Values: values}).Play(t.Context(), 2, trial); err != nil || math.Abs(trial.Drift()+0.2) > 1e-9 {
		t.Errorf("the drift is %v: %v", trial.Drift(), err)
	}
}

func TestAValueThatCannotBeReadStopsTheGames(t *testing.T) {
	meter, unreadable := spoilt(t, nil), errors.New("unreadable")
	sound := meter.Values
	meter.Values = func(p senet.Position) (float64, error) {
		if p.Occupied().Has(senet.Happiness) {
			return 0, unreadable
		}
		return sound(p)
	}
	if _, err := meter.Worst(t.Context(), []senet.Position{duel(1, 2), duel(2, 1)}); !errors.Is(err, unreadable) {
		t.Errorf("got %v", err)
	}
}

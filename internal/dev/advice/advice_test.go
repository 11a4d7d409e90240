package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

func TestAVerdictComparesFollowersWithRivals(t *testing.T) {
	swap := func(loss float64) option { return option{Move: senet.Move{Hit: true}, loss: loss} }
	var v verdict
	for _, options := range [][]option{
		{swap(0), {loss: 0.02}, {loss: 0.04}}, // an edge of 0.03
		{{}, swap(0.01)},                      // of -0.01
		{swap(0), swap(0.5)},                  // no rival
	} {
		v.edges = append(v.edges, sum{})
		v.weigh(advice{follows: swaps}, options)
	}
	edge, margin := v.edge()
	if v.choices != 2 || v.right != 1 || v.cost != 0.01 || math.Abs(edge-0.01) > 1e-12 || math.Abs(margin-1.96*0.02/math.Sqrt2) > 1e-12 {
		t.Errorf("got %+v, an edge of %v ± %v", v, edge, margin)
	}
}

func TestASurveyOfEndgamesFindsTheWaterBad(t *testing.T) {
	e, err := engine.Open(engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	start, _ := game.Rules{}.ParsePosition("20,26/22 c")
	s, sticks := newSurvey(), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		if err := s.play(t.Context(), e, start, sticks); err != nil {
			t.Fatal(err)
		}
	}
	var text strings.Builder
	s.write(&text, senet.Rules{})
	_, row, _ := strings.Cut(text.String(), "| Stay out of the water |")
	if cells := strings.Split(row, "|"); len(cells) < 3 || !strings.HasPrefix(cells[2], " +") {
		t.Errorf("the tables are\n%s", &text)
	}
	if luck := s.throws[anyThrow].luck.mean(); math.Abs(luck) > 0.01 {
		t.Errorf("luck averages %v a throw", luck)
	}
}

package train

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/nn"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/vectors"
	"github.com/senet/senet/senet"
)

func noTables(senet.Position) (float64, bool, error) { return 0, false, nil }

// smallRun is two rounds of Bell's game, whose games are the shortest.
func smallRun(t testing.TB) Options {
	return Options{
		Rules: must.Get(senet.ParseRules("bell")), Seed: 7, Games: roundGames + 3, Widths: []int{64, 64}, Tables: noTables, Threads: 1,
		Checkpoint: filepath.Join(t.TempDir(), "run.checkpoint"), CheckpointEvery: time.Hour, Progress: func(Status) {},
	}
}

func trained(t *testing.T, o Options) (*nn.Network, Status) {
	t.Helper()
	network, status, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return network, status
}

// stopAfterARound leaves a checkpoint of the run.
func stopAfterARound(t *testing.T, o Options) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o.Progress = func(s Status) {
		if s.Games > 0 {
			stop()
		}
	}
	if _, _, err := Run(ctx, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("the stopped run gave %v", err)
	}
}

func TestASeedAndANumberOfGamesFixTheNetwork(t *testing.T) {
	want, wantStatus := trained(t, smallRun(t))
	for name, change := range map[string]func(*testing.T, *Options){
		"threads": func(_ *testing.T, o *Options) { o.Threads = 3 },
		"pure Go": func(t *testing.T, _ *Options) {
			was := simd.AVX2
			simd.AVX2 = false
			t.Cleanup(func() { simd.AVX2 = was })
		},
		"resumed": func(t *testing.T, o *Options) {
			stopAfterARound(t, *o)
			o.Progress = func(s Status) {
				if s.Games == 0 {
					t.Error("the run began again")
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			o := smallRun(t)
			change(t, &o)
			got, status := trained(t, o)
			sameWeights := func(a, b simd.Matrix) bool { return slices.Equal(a.Data, b.Data) }
			if !slices.EqualFunc(got.Layers, want.Layers, sameWeights) || !slices.Equal(status.Curve, wantStatus.Curve) {
				t.Error("the network or its curve differs")
			}
		})
	}
	o := smallRun(t)
	o.Seed++
	if other, _ := trained(t, o); bytes.Equal(other.Encode(), want.Encode()) {
		t.Error("another seed gave the same network")
	}
}

func TestSelfPlayLearns(t *testing.T) {
	if testing.Short() || !simd.AVX2 {
		t.Skip("it plays too many games for a short run, or for pure Go")
	}
	o := smallRun(t)
	o.Games = 1500
	network, status := trained(t, o)
	meanError := func(n *nn.Network) float64 {
		return vectors.MeanError(t, "bell", o.Rules.ParsePosition, n.NewEvaluator().Value)
	}
	if before, after := meanError(o.firstNetwork()), meanError(network); !(after < 0.75*before) {
		t.Errorf("the mean error went from %.3f to %.3f", before, after)
	}

	var picture bytes.Buffer
	if err := status.Curve.WriteSVG(&picture, o.Rules); err != nil || !strings.Contains(picture.String(), "points lost a game") {
		t.Fatalf("the curve has no label: %v", err)
	}
	if err := xml.Unmarshal(picture.Bytes(), new(struct{})); err != nil {
		t.Error(err)
	}
}

func TestEveryRuleSetTrainsForATime(t *testing.T) {
	for _, name := range []string{"standard,safe=26+28+29+30", "seven,enemy-blockade,backward"} {
		o := smallRun(t)
		o.Rules, o.Games, o.Time, o.Widths = must.Get(senet.ParseRules(name)), 0, time.Nanosecond, []int{64}
		if network, status := trained(t, o); status.Games != roundGames || must.Get(nn.Decode(network.Encode())).Rules != o.Rules {
			t.Errorf("%s: %d games under %s", name, status.Games, network.Rules)
		}
	}
}

func TestTargetsComeFromTheTablesWhereTheyReach(t *testing.T) {
	o := smallRun(t)
	table := func(p senet.Position) float64 { return float64(p.Mine.Lowest()) / 32 }
	o.Tables = func(p senet.Position) (float64, bool, error) { return table(p), p.Occupied().Count() <= 6, nil }
	trainer := newTrainer(o)
	if share := must.Get(trainer.play(4)).ExactShare(); share <= 0 || share >= 1 {
		t.Fatalf("a share of %v of the targets was exact", share)
	}
	for _, l := range trainer.lessons {
		for i, m := range o.Rules.Moves(l.Position, l.Throw) {
			after, _ := o.Rules.Apply(l.Position, m)
			if !after.Over() && after.Occupied().Count() <= 6 && l.Targets[i] != float32(1-table(after)) {
				t.Fatalf("%s in %s has the target %v", m, o.Rules.Format(l.Position), l.Targets[i])
			}
		}
	}
}

func TestADamagedTableStopsTheRun(t *testing.T) {
	o, damage := smallRun(t), errors.New("damaged")
	o.Tables = func(senet.Position) (float64, bool, error) { return 0, false, damage }
	if _, _, err := Run(t.Context(), o); !errors.Is(err, damage) {
		t.Errorf("got %v", err)
	}
}

// With one move to a throw and small errors, the loss is valueWeight/2 × error².
func TestTheGradientIsThatOfTheLoss(t *testing.T) {
	var rules senet.Rules
	network := nn.Random(rules, []int{64, 64, 64}, rand.New(rand.NewPCG(3, 4)))
	for position, throw := range map[string]senet.Throw{"12/9,14,20 c": 1, "12/9,14,20,28 c": 2} {
		p := must.Get(rules.ParsePosition(position))
		after, again := rules.Apply(p, rules.Moves(p, throw)[0])
		value := func() float64 {
			return (&successors{again: []bool{again}}).forMover(0, network.NewEvaluator().Value(after))
		}
		const excess = valueLimit / 2
		b := newBatch(network, 2)
		b.run(slices.Repeat([]lesson{{p, throw, [senet.MaxMoves]float32{float32(value() - excess)}}}, batchLessons))
		for l, gradient := range b.gradient {
			const nudge = 1e-3
			i := slices.Index(gradient.Data, slices.Max(gradient.Data))
			before := value()
			network.Layers[l].Data[i] += nudge
			want := batchLessons * valueWeight * excess * (value() - before) / nudge
			network.Layers[l].Data[i] -= nudge
			if got := float64(gradient.Data[i]); !(math.Abs(got/want-1) < 0.03) {
				t.Errorf("%s, layer %d: the gradient is %v, and by differences %v", position, l, got, want)
			}
		}
	}
}

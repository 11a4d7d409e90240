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
	"sync/atomic"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// smallRun is two rounds of Bell's game, whose games are the shortest.
func smallRun(t testing.TB) Options {
	return Options{
		Rules: must.Get(senet.ParseRules("bell")), Seed: 7, Games: roundGames + 3, Widths: []int{64, 64}, Threads: 1,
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
			was := simd.Kernels
			simd.Kernels = false
			t.Cleanup(func() { simd.Kernels = was })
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
			sameWeights := func(a, b netkernel.Matrix) bool { return slices.Equal(a.Data, b.Data) }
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

// countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStopWithinARoundTakesItBack(t *testing.T) {
	whole := &countdown{Context: t.Context()}
	whole.left.Store(math.MaxInt64)
	var asked int64 // by the end of the first round
	o := smallRun(t)
	o.Progress = func(s Status) {
		if s.Games == roundGames {
			asked = math.MaxInt64 - whole.left.Load()
		}
	}
	want, _, err := Run(whole, o)
	if err != nil {
		t.Fatal(err)
	}
	for name, left := range map[string]int64{"among the games": 10, "before the last step": asked - 1} {
		o, ctx := smallRun(t), &countdown{Context: t.Context()}
		ctx.left.Store(left)
		if _, status, err := Run(ctx, o); !errors.Is(err, context.Canceled) || status.Games != 0 {
			t.Errorf("%s: stopped after %d games with %v", name, status.Games, err)
		}
		if got, _ := trained(t, o); !bytes.Equal(got.Encode(), want.Encode()) {
			t.Errorf("%s: the stop changed the network", name)
		}
	}
}

func TestSelfPlayLearns(t *testing.T) {
	if testing.Short() || !simd.Kernels {
		t.Skip("it plays too many games for a short run, or for pure Go")
	}
	o := smallRun(t)
	o.Games = 1500
	network, status := trained(t, o)
	meanError := func(n *nn.Network) float64 {
		return knownanswers.MeanError(t, "bell", o.Rules.ParsePosition, n.NewEvaluator().Value)
	}
	if before, after := meanError(o.firstNetwork(nn.AllFeatures)), meanError(network); !(after < 0.75*before) {
		t.Errorf("the mean error went from %.3f to %.3f", before, after)
	}

	var picture bytes.Buffer
	if err := status.Curve.WriteSVG(&picture, network.Purpose()); err != nil || !strings.Contains(picture.String(), "points lost a game") ||
		!strings.Contains(picture.String(), "against its own estimates") {
		t.Fatalf("the curve has no label: %v", err)
	}
	if err := xml.Unmarshal(picture.Bytes(), new(struct{})); err != nil {
		t.Error(err)
	}
}

func TestAGeneralRunIsTheSameOnAnyThreadsAndAfterAStop(t *testing.T) {
	if testing.Short() || !simd.Kernels {
		t.Skip("it solves too many endgames for a short run, or for pure Go")
	}
	run := func() Options {
		o := smallRun(t)
		o.Rules, o.General, o.Shipped, o.From = senet.Rules{}, true, true, nn.ShippedGeneral()
		return o
	}
	want, _ := trained(t, run())
	o := run()
	o.Threads = 3
	stopAfterARound(t, o)
	got, _ := trained(t, o)
	if file := got.Encode(); !bytes.Equal(file, want.Encode()) || bytes.Equal(file, o.From.Encode()) || !must.Get(nn.Decode(file)).General {
		t.Error("the network differs, has learnt nothing, or is not general")
	}
}

func TestASyllabusSpreadsItsCoursesAndForgetsThem(t *testing.T) {
	s, games := newSyllabus(Options{General: true, Seed: 1}), map[uint32]int{}
	const played = 2 * courseGames * coursesInUse
	for game := range int64(played) {
		course := s.courseOf(game)
		if games[course]++; course < firstCourse(game) || !s.reached(course, game+1) {
			t.Fatalf("game %d has the course %d", game, course)
		}
	}
	if games[coursesInUse] != courseGames {
		t.Errorf("a course has %d games", games[coursesInUse])
	}
	for game := range int64(roundGames) {
		if rules := s.assign(t.Context(), game).setting.Rules; family.HeldOut(rules) {
			t.Errorf("training draws %s", rules)
		}
	}
	if len(s.endgames) != roundGames {
		t.Errorf("a round has %d courses", len(s.endgames))
	}
	if s.forget(played, s.courseOf(played)); len(s.endgames)+len(s.settings) > 0 {
		t.Error("old courses are kept")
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
	if share := must.Get(trainer.play(t.Context(), 4)).ExactShare(); share <= 0 || share >= 1 {
		t.Fatalf("a share of %v of the targets was exact", share)
	}
	for _, l := range trainer.lessons {
		for _, m := range l.options {
			if !m.After.Over() && m.After.Occupied().Count() <= 6 && m.Target != float32(1-table(m.After)) {
				t.Fatalf("the move to %s has the target %v", o.Rules.Format(m.After), m.Target)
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
		after, _ := rules.Play(p, throw, rules.Moves(p, throw)[0])
		value := func() float64 { return lookahead.For(p.Turn, after, network.NewEvaluator().Value(after)) }
		const excess = valueLimit / 2
		b := newBatch(network, 2)
		b.run(slices.Repeat([]exercise{{[]option{newOption(p.Turn, after, value()-excess)}, nn.NewSetting(rules)}}, batchLessons))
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

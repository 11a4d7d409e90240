package train

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/internal/tables/lookahead"
)

const (
	roundGames = 32

	// The window of lessons to draw from stays within these limits. Too few are learnt
	// by heart.
	minWindow, maxWindow = 1 << 14, 1 << 21

	// The learning rates of the first layer and the others rise over warmupSteps, and
	// fall evenly to 0 over the run.
	firstRate, laterRate = 0.0012, 0.0025
	warmupSteps          = 200
)

// A diet says how lessons are used: each is drawn reuse times on average, while it is
// among the latest 1/windowShare of the run's.
type diet struct{ reuse, windowShare int64 }

// Estimates go stale as the network improves. Exact targets do not, and cost more.
var estimatedDiet, exactDiet = diet{reuse: 4, windowShare: 24}, diet{reuse: 8, windowShare: 2}

// Game n draws on stream n of the run's seed, and the round that ends with game n on
// stream drawStream+n. Course n is drawn on stream courseStream+n.
const (
	courseStream = 1 << 61
	weightStream = 1 << 62
	drawStream   = 1 << 63
)

// A trainer is a run in progress.
type trainer struct {
	options Options

	// What a checkpoint holds.
	Status
	throws, steps int64
	owed          int64 // draws of lessons that are due but make no whole batch
	network       *nn.Network
	optimisers    []*optimiser // by layer
	lessons       []lesson

	identity   identity
	syllabus   *syllabus
	evaluators []*nn.Evaluator // by thread
	batch      *batch
	marked     []netkernel.Matrix // what was learnt before the round in hand
}

func newTrainer(o Options) *trainer {
	t := &trainer{options: o, syllabus: newSyllabus(o)}
	t.begin(nn.AllFeatures)
	return t
}

// begin starts from the first network, which has so many inputs if it is general.
func (t *trainer) begin(inputs int) {
	network := t.options.firstNetwork(inputs)
	t.identity = identify(t.options, network)
	t.adopt(network)
}

// adopt makes a network the one to train.
func (t *trainer) adopt(network *nn.Network) {
	t.network, t.batch, t.optimisers, t.evaluators = network, newBatch(network, t.options.Threads), nil, nil
	t.syllabus.inputs = network.Inputs()
	for l, layer := range network.Layers {
		t.optimisers = append(t.optimisers, newOptimiser(layer, l > 0))
	}
	for range min(t.options.Threads, roundGames) {
		t.evaluators = append(t.evaluators, network.NewEvaluator())
	}
}

// round plays some games and learns from them. If it fails or ctx ends first, the round is taken back,
// so that a stop changes nothing in the result.
func (t *trainer) round(ctx context.Context) error {
	started, done, games := time.Now(), min(t.options.done(t.Status), 1), int64(roundGames)
	if t.options.Games > 0 {
		games = min(games, t.options.Games-t.Games)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	undo := t.mark()
	score, err := t.play(ctx, games)
	if err == nil {
		err = t.learn(ctx, done)
	}
	if err != nil {
		undo()
		return err
	}
	t.Curve = t.Curve.add(done, t.Games, score)
	t.Elapsed += time.Since(started)

	counters.TrainGames.Add(float64(games))
	counters.TrainError.Set(score.MeanError())
	counters.TrainPointsLost.Set(score.PointsLost())
	return nil
}

// mark returns a function that brings the run back to where it now is. Lessons need no
// copy, since they are only ever appended.
func (t *trainer) mark() (undo func()) {
	learnt := t.learnt()
	if t.marked == nil {
		t.marked = zerosLike(learnt)
	}
	copyAll(t.marked, learnt)
	before := *t
	return func() {
		*t = before
		copyAll(learnt, t.marked)
	}
}

// learnt returns each layer's weights, followed by its optimiser's state.
func (t *trainer) learnt() (matrices []netkernel.Matrix) {
	for l, layer := range t.network.Layers {
		matrices = append(append(matrices, layer), t.optimisers[l].state()...)
	}
	return matrices
}

func copyAll(to, from []netkernel.Matrix) {
	for i, m := range from {
		copy(to[i].Data, m.Data)
	}
}

// play plays the next games, and adds their lessons to the window.
func (t *trainer) play(ctx context.Context, games int64) (score Score, err error) {
	results := make([]struct {
		lessons []lesson
		score   Score
	}, games)
	assignments := make([]assignment, games)
	for i := range assignments {
		assignments[i] = t.syllabus.assign(ctx, t.Games+int64(i))
	}
	if err := lookahead.Together(ctx, t.options.Program, len(t.evaluators), len(results), func(thread, i int, program lookahead.Game) (err error) {
		pl := player{assignment: assignments[i], evaluator: t.evaluators[thread]}
		if pl.strange {
			pl.game = program
		}
		results[i].lessons, results[i].score, err = pl.play(ctx, t.options.Seed, uint64(t.Games)+uint64(i))
		return err
	}); err != nil {
		return Score{}, err
	}
	var fresh int64
	for _, r := range results {
		t.lessons = append(t.lessons, r.lessons...)
		fresh += int64(len(r.lessons))
		score.merge(r.score)
	}
	counters.TrainPositions.Add(float64(fresh))

	d := estimatedDiet
	if score.ExactThrows == score.Throws {
		d = exactDiet
	}
	t.Games, t.throws, t.owed = t.Games+games, t.throws+fresh, t.owed+fresh*d.reuse
	window := int(min(max(t.throws/d.windowShare, minWindow), maxWindow))
	t.lessons = t.lessons[max(len(t.lessons)-window, 0):]
	if len(t.lessons) > 0 {
		t.syllabus.forget(t.Games, t.lessons[0].course)
	}
	return score, nil
}

// learn takes the steps that the games so far have earned. done is the share of the
// run that is over.
func (t *trainer) learn(ctx context.Context, done float64) error {
	random := rand.New(rand.NewPCG(t.options.Seed, drawStream+uint64(t.Games)))
	drawn := make([]exercise, batchLessons)
	for ; t.owed >= batchLessons; t.owed, t.steps = t.owed-batchLessons, t.steps+1 {
		for i := range drawn {
			l := &t.lessons[random.IntN(len(t.lessons))]
			drawn[i] = exercise{l.options, t.syllabus.setting(l.course)}
		}
		t.batch.run(drawn)
		pace := min(float64(t.steps+1)/warmupSteps, 1) * (1 - done)
		for l, o := range t.optimisers {
			if err := ctx.Err(); err != nil { // here, since the step of one wide layer is long
				return err
			}
			rate := laterRate
			if l == 0 {
				rate = firstRate
			}
			o.step(t.network.Layers[l], t.batch.gradient[l], t.steps, float32(rate*pace), t.options.Threads)
		}
	}
	return nil
}

package train

import (
	"math/rand/v2"
	"time"

	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/nn"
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
// stream drawStream+n.
const (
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

	identity identity
	players  []*player
	batch    *batch
}

func newTrainer(o Options) *trainer {
	network := o.firstNetwork()
	t := &trainer{options: o, network: network, identity: identify(o, network), batch: newBatch(network, o.Threads)}
	for l, layer := range network.Layers {
		t.optimisers = append(t.optimisers, newOptimiser(layer, l > 0))
	}
	for range min(o.Threads, roundGames) {
		t.players = append(t.players, &player{rules: o.Rules, tables: o.Tables, evaluator: network.NewEvaluator()})
	}
	return t
}

// round plays some games and learns from them.
func (t *trainer) round() error {
	started, done, games := time.Now(), t.options.done(t.Status), int64(roundGames)
	if t.options.Games > 0 {
		games = min(games, t.options.Games-t.Games)
	}
	score, err := t.play(games)
	if err != nil {
		return err
	}
	t.learn(done)
	t.Curve = t.Curve.add(done, t.Games, score)
	t.Elapsed += time.Since(started)

	meter.TrainGames.Add(float64(games))
	meter.TrainError.Set(score.MeanError())
	meter.TrainPointsLost.Set(score.PointsLost())
	return nil
}

// play plays the next games, and adds their lessons to the window.
func (t *trainer) play(games int64) (score Score, err error) {
	results := make([]struct {
		lessons []lesson
		score   Score
		err     error
	}, games)
	share(len(t.players), len(results), func(worker, i int) {
		r := &results[i]
		r.lessons, r.score, r.err = t.players[worker].play(t.options.Seed, uint64(t.Games)+uint64(i))
	})
	var fresh int64
	for _, r := range results {
		if r.err != nil {
			return Score{}, r.err
		}
		t.lessons = append(t.lessons, r.lessons...)
		fresh += int64(len(r.lessons))
		score.merge(r.score)
	}
	meter.TrainPositions.Add(float64(fresh))

	d := estimatedDiet
	if score.ExactThrows == score.Throws {
		d = exactDiet
	}
	t.Games, t.throws, t.owed = t.Games+games, t.throws+fresh, t.owed+fresh*d.reuse
	window := int(min(max(t.throws/d.windowShare, minWindow), maxWindow))
	t.lessons = t.lessons[max(len(t.lessons)-window, 0):]
	return score, nil
}

// learn takes the steps that the games so far have earned. done is the share of the
// run that is over.
func (t *trainer) learn(done float64) {
	random := rand.New(rand.NewPCG(t.options.Seed, drawStream+uint64(t.Games)))
	drawn := make([]lesson, batchLessons)
	for ; t.owed >= batchLessons; t.owed, t.steps = t.owed-batchLessons, t.steps+1 {
		for i := range drawn {
			drawn[i] = t.lessons[random.IntN(len(t.lessons))]
		}
		t.batch.run(drawn)
		pace := min(float64(t.steps+1)/warmupSteps, 1) * (1 - done)
		for l, o := range t.optimisers {
			rate := laterRate
			if l == 0 {
				rate = firstRate
			}
			o.step(t.network.Layers[l], t.batch.gradient[l], t.steps, float32(rate*pace), t.options.Threads)
		}
	}
}

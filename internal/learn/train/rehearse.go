package train

import (
	"context"
	"sync"
	"time"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

// A rehearsal has a game for every rehearsalShare of the run's, or for every rehearsalPace of its time, up to rehearsalGames.
const (
	rehearsalGames = 1024
	rehearsalShare = 2
	rehearsalPace  = 200 * time.Millisecond
)

// rehearse has the first network copy the Teacher's values, in games under the Rules. That is a short run
// of its own, and costs a program nothing.
func (t *trainer) rehearse(ctx context.Context) error {
	o, started := t.options, time.Now()
	games := int64(o.Time / rehearsalPace)
	if o.Games > 0 {
		games = o.Games / rehearsalShare
	}
	if games < roundGames {
		return nil
	}
	evaluators := sync.Pool{New: func() any { return o.Teacher.NewEvaluatorFor(o.Rules) }}
	pupil := newTrainer(Options{
		Rules: o.Rules, Seed: ^o.Seed, Games: min(games, rehearsalGames), From: t.network, Portable: o.Portable, Threads: o.Threads,
		Tables: func(p senet.Position) (float64, bool, error) {
			e := evaluators.Get().(*nn.Evaluator)
			defer evaluators.Put(e)
			return e.Value(p), true, nil
		},
	})
	for pupil.options.done(pupil.Status) < 1 {
		if err := pupil.round(ctx); err != nil {
			return err
		}
	}
	copyAll(t.network.Layers, pupil.network.Layers)
	t.Elapsed = time.Since(started)
	return nil
}

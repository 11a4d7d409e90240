package analyze

import (
	"context"
	"sync"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

// grader reviews games of any rules, with one engine open at a time. It is safe for concurrent use.
type grader struct {
	options engine.Options
	limits  engine.Limits

	mutex  sync.RWMutex   // held for writing to change the engine
	engine *engine.Engine // for the rules of the last game
}

func (g *grader) grade(ctx context.Context, played *record.Record) (_ *review.Review, err error) {
	options := g.options
	options.Rules = played.Start.Rules()
	suits := func() bool { return g.engine != nil && g.engine.Rules() == options.Rules }

	if g.mutex.RLock(); suits() {
		defer g.mutex.RUnlock()
		return review.Game(ctx, g.engine, played, g.limits)
	}
	g.mutex.RUnlock()
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if !suits() {
		g.close()
		if g.engine, err = engine.Open(options); err != nil {
			return nil, err
		}
	}
	return review.Game(ctx, g.engine, played, g.limits)
}

func (g *grader) close() { g.engine.Close() }

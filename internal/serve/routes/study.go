package routes

import (
	"bytes"
	"context"
	"math/rand/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/serve/pageview"
	"github.com/senet/senet/internal/study/practice"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

// typed reads a position as it was typed, which may be one of another game.
func (s *Service) typed(_ context.Context, in *PositionQuery) (pageview.Scene, error) {
	rules, err := in.rules(s)
	if err != nil {
		return pageview.Scene{}, err
	}
	state, err := pageview.Typed(rules, in.Position)
	if err != nil {
		return pageview.Scene{}, err
	}
	return pageview.Of(state), nil
}

// ranking examines, as a review, a puzzle and an opening do, so that a position has one answer wherever the page ranks it.
func (s *Service) ranking(ctx context.Context, in *PositionQuery) (*engine.Analysis, error) {
	state, err := in.state(s)
	if err != nil {
		return nil, err
	}
	return consult(ctx, s, state, func(ctx context.Context, e *engine.Engine) (*engine.Analysis, error) {
		return e.Examine(ctx, state, engine.Limits{})
	})
}

func (s *Service) games(ctx context.Context, in *recordRequest) (games []pageview.Listed, err error) {
	rules, err := in.rules(s)
	if err != nil {
		return nil, err
	}
	err = s.gate(ctx, func(context.Context) (err error) {
		games, err = pageview.Games(textfile.Decode(bytes.NewReader(in.RawBody)), rules)
		return err
	})
	return games, err
}

type gradingRequest struct {
	recordRequest
	Quick bool `query:"quick"` // look one throw ahead, for a game that takes too long otherwise
}

// study does some work on the game of a request, within the limits that it asks for.
func study[T any](ctx context.Context, s *Service, in *gradingRequest,
	work func(context.Context, *engine.Engine, *record.Record, engine.Limits) (T, error),
) (none T, err error) {
	played, err := in.read(ctx, s, maxPageTurns)
	if err != nil {
		return none, err
	}
	var limits engine.Limits
	if in.Quick {
		limits.Depth = 1
	}
	return search(ctx, s, played.Start.Rules(), func(ctx context.Context, e *engine.Engine) (T, error) { return work(ctx, e, played, limits) })
}

func (s *Service) graded(ctx context.Context, in *gradingRequest) (pageview.Review, error) {
	graded, err := study(ctx, s, in, review.Game)
	if err != nil {
		return pageview.Review{}, err
	}
	return pageview.ReviewOf(graded), nil
}

type puzzleRequest struct {
	RulesQuery
	Position string `query:"position"` // none for a fresh puzzle
	Throw    string `query:"throw"`
}

func (s *Service) puzzle(ctx context.Context, in *puzzleRequest) (*practice.Puzzle, error) {
	rules, err := in.rules(s)
	if err != nil {
		return nil, err
	}
	return search(ctx, s, rules, func(ctx context.Context, e *engine.Engine) (*practice.Puzzle, error) {
		if in.Position == "" {
			return practice.Find(ctx, e, rand.Uint64(), 1)
		}
		state, err := rules.ParsePosition(in.Position)
		if err != nil {
			return nil, err
		}
		if state, err = toChoice(state, in.Throw); err != nil {
			return nil, err
		}
		return practice.Pose(ctx, e, state)
	})
}

func (s *Service) mistakes(ctx context.Context, in *gradingRequest) ([]*practice.Puzzle, error) {
	return study(ctx, s, in, practice.Mistakes)
}

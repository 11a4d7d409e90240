package routes

import (
	"bytes"
	"context"
	"math/rand/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/serve/pageview"
	"github.com/senet/senet/internal/study/practice"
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

func (s *Service) graded(ctx context.Context, in *recordRequest) (pageview.Review, error) {
	graded, err := s.Review(ctx, in)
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

func (s *Service) mistakes(ctx context.Context, in *recordRequest) ([]*practice.Puzzle, error) {
	played, _, err := in.read(ctx, s)
	if err != nil {
		return nil, err
	}
	return search(ctx, s, played.Start.Rules(), func(ctx context.Context, e *engine.Engine) ([]*practice.Puzzle, error) {
		return practice.Mistakes(ctx, e, played)
	})
}

package routes

import (
	"cmp"
	"context"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/study/opening"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

const maxSearchTime = 2 * time.Second

// api is what programs may ask too.
var api = []Route{
	route("GET /api/analyze", (*Service).Analyze),
	route("GET /api/best", (*Service).Best),
	route("GET /api/opening", (*Service).Opening),
	route("POST /api/review", (*Service).Review),
}

type analyzeRequest struct {
	PositionQuery
	Throw string `query:"throw" example:"3" doc:"Rank this throw alone."`
	Depth int    `query:"depth" minimum:"1" doc:"Throws to search ahead, as far as the time allows."`
	Time  string `query:"time" example:"500ms" doc:"The longest that a search may take: at most 2s. By default 100ms, or 2s if a depth is given."`
}

func (r *analyzeRequest) limits() (engine.Limits, error) {
	limits := engine.Limits{Depth: r.Depth}
	if r.Time == "" {
		if r.Depth > 0 {
			limits.Time = maxSearchTime
		}
		return limits, nil
	}
	var err error
	if limits.Time, err = time.ParseDuration(r.Time); err != nil || limits.Time <= 0 || limits.Time > maxSearchTime {
		return limits, badinput.Errorf("the time must be above 0 and at most %v, as in 500ms, not %s", maxSearchTime, usertext.Quote(r.Time))
	}
	return limits, nil
}

// Analyze ranks the moves of a position.
func (s *Service) Analyze(ctx context.Context, in *analyzeRequest) (*engine.Analysis, error) {
	state, err := in.state(s)
	if err != nil {
		return nil, err
	}
	if in.Throw != "" {
		if !state.Rules().HasSticks() {
			return nil, badinput.Errorf("mehen has no sticks: leave out the throw")
		}
		if state, err = toChoice(state, in.Throw); err != nil {
			return nil, err
		}
	}
	limits, err := in.limits()
	if err != nil {
		return nil, err
	}
	return consult(ctx, s, state, func(ctx context.Context, e *engine.Engine) (*engine.Analysis, error) {
		return e.Analyze(ctx, state, limits)
	})
}

type bestRequest struct {
	PositionQuery
	Throw string  `query:"throw" required:"true" example:"3" doc:"The throw or, in Mehen, hide or guess."`
	Level string  `query:"level" doc:"random, easy, medium, positional, hard (the default) or perfect."`
	Noise float64 `query:"noise" minimum:"0" maximum:"1" doc:"The share of choices to make at random."`
}

// Choice is the answer of Best.
type Choice struct {
	Move    string `json:"move" example:"9-12" doc:"The move or, in Mehen, the number."`
	After   string `json:"after,omitempty" doc:"The position after the move. Mehen has none until both have chosen."`
	Network string `json:"network,omitempty" doc:"The word general, if level hard has no network made for these rules alone and no table holds the position."`
}

// Best chooses a move at a level.
func (s *Service) Best(ctx context.Context, in *bestRequest) (*Choice, error) {
	state, err := in.state(s)
	if err != nil {
		return nil, err
	}
	if state, err = toChoice(state, in.Throw); err != nil {
		return nil, err
	}
	level, err := engine.ParseLevel(cmp.Or(in.Level, string(engine.Hard)))
	if err != nil {
		return nil, err
	}
	return consult(ctx, s, state, func(ctx context.Context, e *engine.Engine) (*Choice, error) {
		action, err := e.Choose(ctx, state, engine.Player{Level: level, Noise: in.Noise}, nil)
		if err != nil {
			return nil, err
		}
		chosen := &Choice{Move: action.String()}
		if state.Step() == game.Move {
			chosen.After = state.Apply(action).String()
		}
		if level == engine.Hard {
			chosen.Network, err = engines.BorrowedByHard(ctx, e, state)
		}
		return chosen, err
	})
}

type openingRequest struct {
	RulesQuery
	Moves string `query:"moves" example:"3:1x4 2:10-12" doc:"The turns from the start, as in a record."`
}

// Opening walks the opening book.
func (s *Service) Opening(ctx context.Context, in *openingRequest) (*opening.Page, error) {
	rules, err := in.rules(s)
	if err != nil {
		return nil, err
	}
	played, err := record.ParseTurns(rules.Start(), in.Moves)
	if err != nil {
		return nil, err
	}
	return search(ctx, s, rules, func(ctx context.Context, e *engine.Engine) (*opening.Page, error) {
		return opening.Walk(ctx, e, played, opening.Options{})
	})
}

// Review grades a recorded game.
func (s *Service) Review(ctx context.Context, in *recordRequest) (*review.Review, error) {
	played, err := in.read(ctx, s, MaxRecordTurns)
	if err != nil {
		return nil, err
	}
	return search(ctx, s, played.Start.Rules(), func(ctx context.Context, e *engine.Engine) (*review.Review, error) {
		return review.Game(ctx, e, played, engine.Limits{})
	})
}

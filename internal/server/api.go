package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/opening"
	"github.com/senet/senet/internal/record"
	"github.com/senet/senet/internal/review"
)

const maxSearchTime = 2 * time.Second

func (s *server) addAPI(mux *http.ServeMux) {
	api := newAPI(mux, huma.Info{
		Title: "Senet", Version: s.Version,
		Description: "Analysis and play for Senet and Mehen. Every `win` is the chance of the side to throw in the position asked about. " +
			"A status of 429 or 503 means that the request may be sent again after `Retry-After` seconds. " +
			"The fields of the answers are explained in the manual: docs/analyze.md, docs/opening.md and docs/review.md.",
	})
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/analyze", Summary: "Rank the moves of a position"}, s.analyze)
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/best", Summary: "Choose a move at a level"}, s.best)
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/opening", Summary: "Walk the opening book"}, s.opening)
	route(s, api, huma.Operation{Method: http.MethodPost, Path: "/api/review", Summary: "Grade a recorded game"}, s.review)

	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(api.OpenAPI()) })
	mux.HandleFunc("GET /api/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		text, err := document()
		if err != nil {
			s.explain(err).write(w)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(text) // a client that has gone cannot be told
	})
	mux.HandleFunc("OPTIONS /api/", allowPreflight)
	mux.HandleFunc("GET /api/", func(w http.ResponseWriter, _ *http.Request) { errNoRoute.write(w) })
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
		return limits, notation.Errorf("the time must be above 0 and at most %v, as in 500ms, not %s", maxSearchTime, notation.Quote(r.Time))
	}
	return limits, nil
}

func (s *server) analyze(ctx context.Context, in *analyzeRequest) (*engine.Analysis, error) {
	state, err := in.state(s)
	if err != nil {
		return nil, err
	}
	if in.Throw != "" {
		if _, sticks := state.Rules().Senet(); !sticks {
			return nil, notation.Errorf("mehen has no sticks: leave out the throw")
		}
		if state, err = begin(state, in.Throw); err != nil {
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

type choice struct {
	Move  string `json:"move" example:"9-12" doc:"The move or, in Mehen, the number."`
	After string `json:"after,omitempty" doc:"The position after the move. Mehen has none until both have chosen."`
}

func (s *server) best(ctx context.Context, in *bestRequest) (*choice, error) {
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
	action, err := consult(ctx, s, state, func(ctx context.Context, e *engine.Engine) (game.Action, error) {
		return e.Choose(ctx, state, engine.Player{Level: level, Noise: in.Noise}, nil)
	})
	if err != nil {
		return nil, err
	}
	chosen := &choice{Move: action.String()}
	if state.Step() == game.Move {
		chosen.After = state.Apply(action).String()
	}
	return chosen, nil
}

type openingRequest struct {
	RulesQuery
	Moves string `query:"moves" example:"3:1x4 2:10-12" doc:"The turns from the start, as in a record."`
}

func (s *server) opening(ctx context.Context, in *openingRequest) (*opening.Page, error) {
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

func (s *server) review(ctx context.Context, in *recordRequest) (*review.Review, error) {
	played, _, err := in.read(ctx, s)
	if err != nil {
		return nil, err
	}
	return search(ctx, s, played.Start.Rules(), func(ctx context.Context, e *engine.Engine) (*review.Review, error) {
		return review.Game(ctx, e, played, engine.Limits{})
	})
}

package server

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/lobby"
	"github.com/senet/senet/internal/scene"
)

// addPageRoutes adds what the page asks in place of knowing the rules. The routes keep no
// state, and change with the page, so the OpenAPI document leaves them out.
func (s *server) addPageRoutes(mux *http.ServeMux) {
	api := newAPI(mux, huma.Info{})
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/page/setting"}, s.setting)
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/page/levels"}, s.levels)
	route(s, api, huma.Operation{Method: http.MethodPost, Path: "/page/step"}, s.step)
	route(s, api, huma.Operation{Method: http.MethodPost, Path: "/page/replay"}, s.replay)
}

func (s *server) setting(_ context.Context, in *RulesQuery) (scene.Setting, error) {
	rules, err := in.rules(s)
	return scene.SettingFor(rules), err
}

// levels lists those that can play a whole game.
func (s *server) levels(ctx context.Context, in *RulesQuery) ([]engine.Level, error) {
	rules, err := in.rules(s)
	if err != nil {
		return nil, err
	}
	return consult(ctx, s, rules.Start(), func(_ context.Context, e *engine.Engine) ([]engine.Level, error) {
		solved, err := e.Solved(rules.Start())
		return slices.DeleteFunc(engine.Levels(), func(level engine.Level) bool { return level == engine.Perfect && !solved }), err
	})
}

type stepRequest struct {
	PositionQuery
	Begun  string `query:"begun"`  // the throw or hidden number, if the turn has had one
	Action string `query:"action"` // none to see the scene as it is
}

// step is a scene, with the turn that has just led to it.
type step struct {
	Played *scene.Played `json:"played,omitempty"`
	Scene  scene.Scene   `json:"scene"`
}

func stepAfter(state game.State, turn game.Turn) step {
	return step{new(scene.Turn(state, turn)), scene.Of(turn.After(state))}
}

func (s *server) step(_ context.Context, in *stepRequest) (step, error) {
	state, err := in.state(s)
	if err != nil {
		return step{}, err
	}
	var turn []game.Action
	now := state
	for _, text := range []string{in.Begun, in.Action} {
		if text == "" {
			continue
		}
		action := state.Rules().ThrowOf(rand.Uint64())
		if text != lobby.ThrowSticks || now.Step() != game.Throw {
			if action, err = now.ParseAction(text); err != nil {
				return step{}, err
			}
		}
		turn, now = append(turn, action), now.Apply(action)
	}
	if len(turn) == len(game.Turn{}) {
		return stepAfter(state, game.Turn(turn)), nil
	}
	return step{Scene: scene.Of(now)}, nil
}

type replay struct {
	Games  int         `json:"games"`  // in the text
	Record string      `json:"record"` // of this one, written cleanly
	Start  scene.Scene `json:"start"`
	Turns  []step      `json:"turns"`
}

func (s *server) replay(ctx context.Context, in *recordRequest) (*replay, error) {
	played, games, err := in.read(ctx, s)
	if err != nil {
		return nil, err
	}
	r := &replay{games, played.String(), scene.Of(played.Start), []step{}}
	for state, turn := range played.Played() {
		r.Turns = append(r.Turns, stepAfter(state, turn))
	}
	return r, nil
}

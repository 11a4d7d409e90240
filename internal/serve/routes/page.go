package routes

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/serve/pageview"
)

// Page is what the page asks in place of knowing the rules. These routes change with the page.
var Page = []Route{
	route("GET /page/setting", (*Service).setting),
	route("GET /page/form", (*Service).form),
	route("GET /page/levels", (*Service).levels),
	route("GET /page/network", (*Service).network),
	route("GET /page/ready", (*Service).ready),
	route("POST /page/step", (*Service).step),
	route("POST /page/replay", (*Service).replay),
	route("GET /page/typed", (*Service).typed),
	route("GET /page/ranking", (*Service).ranking),
	route("POST /page/games", (*Service).games),
	route("POST /page/review", (*Service).graded),
	route("GET /page/puzzle", (*Service).puzzle),
	route("POST /page/mistakes", (*Service).mistakes),
}

func (s *Service) setting(_ context.Context, in *RulesQuery) (pageview.Setting, error) {
	rules, err := in.rules(s)
	return pageview.SettingFor(rules), err
}

type formRequest struct {
	RulesQuery
	Answers string `query:"answers"`
}

func (s *Service) form(_ context.Context, in *formRequest) (pageview.Form, error) {
	rules, err := in.rules(s)
	if err != nil {
		return pageview.Form{}, err
	}
	return pageview.FormFor(rules, in.Answers)
}

// levels lists those that can play a whole game.
func (s *Service) levels(_ context.Context, in *RulesQuery) ([]engine.Level, error) {
	rules, err := in.rules(s)
	if err != nil {
		return nil, err
	}
	return use(s, rules, func(e *engine.Engine) ([]engine.Level, error) {
		solved, err := e.Solved(rules.Start())
		return slices.DeleteFunc(engine.Levels(), func(level engine.Level) bool { return level == engine.Perfect && !solved }), err
	})
}

// network names the rules whose network level hard borrows in a whole game, or is empty.
func (s *Service) network(ctx context.Context, in *RulesQuery) (string, error) {
	rules, err := in.rules(s)
	if err != nil {
		return "", err
	}
	return use(s, rules, func(e *engine.Engine) (string, error) { return engines.BorrowedByHard(ctx, e, rules.Start()) })
}

// ready fails if level hard cannot play, as on a static site that is offline without its network.
func (s *Service) ready(ctx context.Context, in *RulesQuery) (bool, error) {
	rules, err := in.rules(s)
	if err != nil {
		return false, err
	}
	return use(s, rules, func(e *engine.Engine) (bool, error) {
		_, err := e.Rank(ctx, rules.Start(), engine.Player{Level: engine.Hard, Limits: engine.Limits{Depth: 1}}, nil)
		return true, err
	})
}

type stepRequest struct {
	PositionQuery
	Begun  string `query:"begun"`  // the throw or hidden number, if the turn has had one
	Action string `query:"action"` // none to see the scene as it is
	Turn   int    `query:"turn"`   // its number from 1, in a game that people are playing
}

// scene describes a state that comes so many turns after the request's.
func (r *stepRequest) scene(state game.State, turns int) pageview.Scene {
	if r.Turn < 1 {
		return pageview.Of(state)
	}
	return pageview.InPlay(state, r.Turn-1+turns)
}

// step is a scene, with the turn that has just led to it.
type step struct {
	Played *pageview.Played `json:"played,omitempty"`
	Scene  pageview.Scene   `json:"scene"`
}

func (s *Service) step(_ context.Context, in *stepRequest) (step, error) {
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
		if text != pageview.ThrowSticks || now.Step() != game.Throw {
			if action, err = now.ParseAction(text); err != nil {
				return step{}, err
			}
		}
		turn, now = append(turn, action), now.Apply(action)
	}
	if len(turn) == len(game.Turn{}) {
		return step{new(pageview.Turn(state, game.Turn(turn))), in.scene(now, 1)}, nil
	}
	return step{Scene: in.scene(now, 0)}, nil
}

type replay struct {
	Start pageview.Scene `json:"start"`
	Turns []step         `json:"turns"`
	End   pageview.Scene `json:"end"`
}

func (s *Service) replay(ctx context.Context, in *recordRequest) (*replay, error) {
	played, err := in.read(ctx, s, maxPageTurns)
	if err != nil {
		return nil, err
	}
	r := &replay{pageview.Of(played.Start), []step{}, pageview.End(played)}
	return r, s.gate(ctx, func(context.Context) error {
		for state, turn := range played.Played() {
			r.Turns = append(r.Turns, step{new(pageview.Turn(state, turn)), pageview.Of(turn.After(state))})
		}
		return nil
	})
}

package routes

import (
	"cmp"
	"context"
	"errors"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/engines"
)

// use does some work with the engine for a rule set.
func use[T any](s *Service, rules game.Rules, work func(*engine.Engine) (T, error)) (T, error) {
	if rules == s.own.Rules() {
		return work(s.own)
	}
	return engines.Use(s.others, rules, work)
}

// search is use, once the gate lets it.
func search[T any](ctx context.Context, s *Service, rules game.Rules, work func(context.Context, *engine.Engine) (T, error)) (result T, err error) {
	err = s.gate(ctx, func(ctx context.Context) (err error) {
		result, err = use(s, rules, func(e *engine.Engine) (T, error) { return work(ctx, e) })
		return err
	})
	return result, err
}

// consult is search for work on one state. If that is only a few look-ups in a table, it does
// not wait behind the searches.
func consult[T any](ctx context.Context, s *Service, state game.State, work func(context.Context, *engine.Engine) (T, error)) (T, error) {
	// Under a context that has ended an engine looks values up, but neither searches nor solves.
	ended, cancel := context.WithCancel(ctx)
	cancel()
	result, err := use(s, state.Rules(), func(e *engine.Engine) (none T, err error) {
		if solved, err := e.Solved(state); !solved {
			return none, cmp.Or(err, ended.Err())
		}
		return work(ended, e)
	})
	if !errors.Is(err, ended.Err()) {
		return result, err
	}
	return search(ctx, s, state.Rules(), work)
}

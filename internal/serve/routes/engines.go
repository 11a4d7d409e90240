package routes

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// enginesKept bounds memory: with safe= there are a billion rule sets to ask about.
const enginesKept = 4

// engines keeps an engine open for the service's own rules, and for the others that were
// last used.
type engines struct {
	open    Opener
	options engine.Options // for other rules
	own     *engine.Engine

	mu     sync.Mutex
	others []*lease // the most recently used last
}

type lease struct {
	*engine.Engine
	users int
}

func openEngines(open Opener, options engine.Options) (*engines, error) {
	options.Threads = 1
	own, err := open(options)
	options.Net, options.Book = "", ""
	return &engines{open: open, options: options, own: own}, err
}

// use runs work with the engine for a rule set. If that is not open and mayOpen is
// false, it does nothing.
func (e *engines) use(rules game.Rules, mayOpen bool, work func(*engine.Engine) error) error {
	if rules == e.own.Rules() {
		return work(e.own)
	}
	l, err := e.borrow(rules, mayOpen)
	if l == nil {
		return err
	}
	return errors.Join(work(l.Engine), e.giveBack(l))
}

func (e *engines) borrow(rules game.Rules, mayOpen bool) (*lease, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var l *lease
	switch i := slices.IndexFunc(e.others, func(l *lease) bool { return l.Rules() == rules }); {
	case i >= 0:
		l = e.others[i]
		e.others = slices.Delete(e.others, i, i+1)
	case !mayOpen:
		return nil, nil
	default:
		options := e.options
		options.Rules = rules
		opened, err := e.open(options)
		if err != nil {
			return nil, err
		}
		l = &lease{Engine: opened}
	}
	l.users++
	e.others = append(e.others, l)
	return l, nil
}

// giveBack ends a use, and closes the longest unused engine if too many are open.
func (e *engines) giveBack(l *lease) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	l.users--
	i := slices.IndexFunc(e.others, func(l *lease) bool { return l.users == 0 })
	if i < 0 || len(e.others) <= enginesKept {
		return nil
	}
	unused := e.others[i]
	e.others = slices.Delete(e.others, i, i+1)
	return unused.Close()
}

func (e *engines) close() error {
	err := e.own.Close()
	for _, l := range e.others {
		err = errors.Join(err, l.Close())
	}
	return err
}

// search has the engine for a rule set do some work, once the gate lets it.
func search[T any](ctx context.Context, s *Service, rules game.Rules, work func(context.Context, *engine.Engine) (T, error)) (result T, err error) {
	err = s.gate(ctx, func(ctx context.Context) error {
		return s.engines.use(rules, true, func(e *engine.Engine) (err error) {
			result, err = work(ctx, e)
			return err
		})
	})
	return result, err
}

// consult is search for work on one state. If a table holds the state, the work is only
// a few look-ups, and does not wait behind the searches.
func consult[T any](ctx context.Context, s *Service, state game.State, work func(context.Context, *engine.Engine) (T, error)) (result T, err error) {
	var solved bool
	err = s.engines.use(state.Rules(), false, func(e *engine.Engine) (err error) {
		if solved, err = e.Solved(state); solved && err == nil {
			result, err = work(ctx, e)
		}
		return err
	})
	if solved || err != nil {
		return result, err
	}
	return search(ctx, s, state.Rules(), work)
}

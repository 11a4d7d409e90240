// Package engines keeps an engine open for each rule set that a run of work comes back to, since
// an engine holds endgames that took time to solve.
package engines

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// How many engines to keep.
const (
	ForFiles   = 256 // that one user names; an idle engine holds a megabyte or two
	ForServing = 8   // where each may also hold a network, a book and a cache of tables
)

// Pool holds the engines that were last used, until Close. It is safe for concurrent use.
type Pool struct {
	// Load, unless nil, gives the files of each engine as it is opened.
	Load func(game.Rules) (engine.Files, error)

	options engine.Options
	kept    int

	mu     sync.Mutex
	leases []*lease // the most recently used last
}

type lease struct {
	*engine.Engine
	users int
}

// NewPool returns a Pool whose engines have these options, but for the rules. Beyond those in
// use, no more than kept stay open.
func NewPool(options engine.Options, kept int) *Pool { return &Pool{options: options, kept: kept} }

// Use does some work with the engine for a rule set, which is not to be kept.
func Use[T any](p *Pool, rules game.Rules, work func(*engine.Engine) (T, error)) (result T, err error) {
	e, giveBack, err := p.Borrow(rules)
	if err != nil {
		return result, err
	}
	defer func() { err = cmp.Or(err, giveBack()) }()
	return work(e)
}

// Borrow returns the engine for a rule set, which stays open until it is given back.
func (p *Pool) Borrow(rules game.Rules) (e *engine.Engine, giveBack func() error, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var l *lease
	if i := slices.IndexFunc(p.leases, func(l *lease) bool { return l.Rules() == rules }); i >= 0 {
		l = p.leases[i]
		p.leases = slices.Delete(p.leases, i, i+1)
	} else {
		if e, err = p.open(rules); err != nil {
			return nil, nil, err
		}
		l = &lease{Engine: e}
	}
	l.users++
	p.leases = append(p.leases, l)
	return l.Engine, func() error { return p.giveBack(l) }, nil
}

func (p *Pool) open(rules game.Rules) (e *engine.Engine, err error) {
	options := p.options
	if options.Rules = rules; p.Load != nil {
		if options.Files, err = p.Load(rules); err != nil {
			return nil, err
		}
	}
	return engine.Open(options)
}

// giveBack ends a use, and closes the longest unused engine if too many are open.
func (p *Pool) giveBack(l *lease) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	l.users--
	i := slices.IndexFunc(p.leases, func(l *lease) bool { return l.users == 0 })
	if i < 0 || len(p.leases) <= p.kept {
		return nil
	}
	unused := p.leases[i]
	p.leases = slices.Delete(p.leases, i, i+1)
	return unused.Close()
}

// Close releases the engines, once no work is in progress.
func (p *Pool) Close() (err error) {
	for _, l := range p.leases {
		err = errors.Join(err, l.Close())
	}
	return err
}

// Package engines keeps an engine open for each rule set that a run of work comes back to, since
// an engine holds endgames that took time to solve.
package engines

import (
	"errors"
	"slices"
	"sync"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// ForFiles is how many engines to keep for users' files. An idle one holds a megabyte or two.
const ForFiles = 256

// Pool holds the engines that were last used, until Close. It is safe for concurrent use.
type Pool struct {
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
	l, err := p.borrow(rules)
	if err != nil {
		return result, err
	}
	defer func() {
		if closing := p.giveBack(l); err == nil {
			err = closing
		}
	}()
	return work(l.Engine)
}

func (p *Pool) borrow(rules game.Rules) (*lease, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var l *lease
	if i := slices.IndexFunc(p.leases, func(l *lease) bool { return l.Rules() == rules }); i >= 0 {
		l = p.leases[i]
		p.leases = slices.Delete(p.leases, i, i+1)
	} else {
		options := p.options
		options.Rules = rules
		opened, err := engine.Open(options)
		if err != nil {
			return nil, err
		}
		l = &lease{Engine: opened}
	}
	l.users++
	p.leases = append(p.leases, l)
	return l, nil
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

package engines

import (
	"fmt"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func engineOf(p *Pool, rules string) *engine.Engine {
	return must.Get(Use(p, must.Get(game.ParseRules(rules)), func(e *engine.Engine) (*engine.Engine, error) { return e, nil }))
}

func isOpen(e *engine.Engine) bool {
	_, err := e.Solved(e.Rules().Start())
	return err == nil
}

func TestRuleSetsThatAlternateKeepTheirEngines(t *testing.T) {
	p := NewPool(engine.Options{}, 2)
	kendall, bell := engineOf(p, "kendall"), engineOf(p, "bell")
	if engineOf(p, "kendall") != kendall || engineOf(p, "bell") != bell || bell.Rules().String() != "bell" {
		t.Error("an engine was opened afresh")
	}
	if err := p.Close(); err != nil || isOpen(kendall) || isOpen(bell) {
		t.Errorf("an engine is open after Close, which gave %v", err)
	}
}

func TestFewEnginesStayOpenButNoneInUseIsClosed(t *testing.T) {
	const kept = 4
	p := NewPool(engine.Options{}, kept)
	defer p.Close()
	held, _, err := p.Borrow(must.Get(game.ParseRules("bell")))
	if err != nil {
		t.Fatal(err)
	}
	first := engineOf(p, "kendall")
	for square := range 3 * kept {
		engineOf(p, fmt.Sprint("safe=", square+2))
	}
	if len(p.leases) != kept || !isOpen(held) || isOpen(first) {
		t.Errorf("%d engines are kept; the one in use is open: %v; the oldest is: %v", len(p.leases), isOpen(held), isOpen(first))
	}
}

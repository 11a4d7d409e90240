package routes

import (
	"fmt"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func TestFewEnginesStayOpenButNoneInUseIsClosed(t *testing.T) {
	e := must.Get(openEngines(engine.Open, engine.Options{}))
	held := must.Get(e.borrow(must.Get(game.ParseRules("bell")), true))
	for square := range 3 * enginesKept {
		rules := must.Get(game.ParseRules(fmt.Sprint("safe=", square+2)))
		if err := e.giveBack(must.Get(e.borrow(rules, true))); err != nil {
			t.Fatal(err)
		}
	}
	if len(e.others) != enginesKept || e.others[0] != held {
		t.Errorf("%d engines are open, the first for %s", len(e.others), e.others[0].Rules())
	}
}

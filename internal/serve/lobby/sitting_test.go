package lobby

import (
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
)

func TestAGameUnderAnyRulesComesBackAsItWasStored(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		rules := game.FromSenet(family.Rules(random))
		s := newSitting(rules, player{Name: "Host"})
		for steps := 100 + random.IntN(500); steps > 0 && s.state.Step() != game.Over; steps-- {
			actions := s.state.Actions()
			s.apply(actions[random.IntN(len(actions))])
		}
		if back, err := decodeSitting(must.Get(s.encode())); err != nil || back.state != s.state {
			t.Errorf("%s: %s came back as %v (%v)", rules, s.state, back.state, err)
		}
	}
}

func TestAPassByChoiceIsLeftToThePlayer(t *testing.T) {
	rules := must.Get(game.ParseRules("kendall"))
	for range 20 {
		s := sitting{Players: [2]player{{Name: "Host"}, {Name: "Guest"}}, state: must.Get(rules.ParsePosition("20,27/1 c"))}
		wantError(t, s.act(0, 0, ThrowSticks), nil)
		if s.state.Step() != game.Move {
			t.Fatalf("the server played %v", s.turns)
		}
		if s.begun.Number != 4 { // which bears the piece off
			wantError(t, s.act(0, 1, "pass"), nil)
		}
	}
}

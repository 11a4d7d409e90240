package reason

import (
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

func mistakeOf(rules senet.Rules, p senet.Position, t senet.Throw, played, better senet.Move) string {
	return Mistake(played, better, Move(rules, p, t, played), Move(rules, p, t, better))
}

func TestKindsOfMistake(t *testing.T) {
	for _, c := range []struct{ position, played, better, want string }{
		{"22/21,23,25,28 s", "28-off", "21-24", "bearing off too soon"},
		{"20,26/5 c", "26-27", "20-21", "choosing the water"},
		{"10,20/22 c", "10-12", "20x22", "missing a swap"},
		{"10,11,20/25 c", "11-13", "20-22", "breaking a pair"},
		{"10,20/30 c", "20-22", "10-12", "moving a front piece, not one behind"},
	} {
		var rules senet.Rules
		p := must.Get(rules.ParsePosition(c.position))
		throw, played, playedErr := rules.ParseMove(p, 0, c.played)
		_, better, betterErr := rules.ParseMove(p, throw, c.better)
		if got := mistakeOf(rules, p, throw, played, better); got != c.want || playedErr != nil || betterErr != nil {
			t.Errorf("%+v is %q (%v, %v)", c, got, playedErr, betterErr)
		}
	}
}

// A kind goes by the words of a reason, so it would be lost if those changed.
func TestEveryKindOfMistakeComesUp(t *testing.T) {
	seen, rng := map[string]bool{"": true}, rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"standard", "bump", "bell", "hit=start,must-leave,lucky=12+20+26"} {
		rules := must.Get(senet.ParseRules(name))
		for range 40 {
			for p := rules.Start(); !p.Over(); {
				throw := rules.ThrowOf(rng.Uint64())
				moves := rules.Moves(p, throw)
				played := moves[rng.IntN(len(moves))]
				seen[mistakeOf(rules, p, throw, played, moves[rng.IntN(len(moves))])] = true
				p, _ = rules.Play(p, throw, played)
			}
		}
	}
	for _, kind := range mistakes {
		if !seen[kind.done] || !seen[kind.missed] {
			t.Errorf("%+v did not come up both ways", kind)
		}
	}
}

package match

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// Player is one side of a duel. Choose must be safe for concurrent use, unless Serial is set.
type Player struct {
	Name   string
	Choose func(context.Context, game.State, *rand.Rand) (game.Action, error)
	Serial bool // the games are played one after another

	networked *engine.Engine // whose network it leans on, if any
}

// Computer returns a Player that an engine moves for.
func Computer(name string, e *engine.Engine, player engine.Player) Player {
	computer := Player{Name: name, Choose: func(ctx context.Context, state game.State, rng *rand.Rand) (game.Action, error) {
		return e.Choose(ctx, state, player, rng)
	}}
	if cmp.Or(player.Level, engine.Hard) == engine.Hard {
		computer.networked = e
	}
	return computer
}

// Greedy captures or swaps whenever it can, taking the foremost piece that it can reach,
// and otherwise plays at random.
var Greedy = Player{Name: "greedy", Choose: func(_ context.Context, state game.State, rng *rand.Rand) (game.Action, error) {
	actions := state.Actions()
	for _, action := range slices.Backward(actions) {
		if action.Move.Hit {
			return action, nil
		}
	}
	return actions[rng.IntN(len(actions))], nil
}}

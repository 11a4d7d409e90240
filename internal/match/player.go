package match

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// Player is one side of a duel. Choose must be safe for concurrent use.
type Player struct {
	Name   string
	Choose func(context.Context, game.State, *rand.Rand) (game.Action, error)
}

// Computer returns a Player that an engine moves for.
func Computer(name string, e *engine.Engine, player engine.Player) Player {
	return Player{name, func(ctx context.Context, state game.State, rng *rand.Rand) (game.Action, error) {
		return e.Choose(ctx, state, player, rng)
	}}
}

// Greedy captures or swaps whenever it can, taking the foremost piece that it can reach,
// and otherwise plays at random.
var Greedy = Player{"greedy", func(_ context.Context, state game.State, rng *rand.Rand) (game.Action, error) {
	actions := state.Actions()
	for _, action := range slices.Backward(actions) {
		if action.Move.Hit {
			return action, nil
		}
	}
	return actions[rng.IntN(len(actions))], nil
}}

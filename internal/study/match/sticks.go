package match

import (
	"math/rand/v2"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/endless"
)

// MaxTurns is the number of throws after which a game is stopped.
const MaxTurns = endless.MaxTurns

// sticks gives each side its own run of throws, so that two games on the same sticks stay
// alike in luck even after a lost throw puts them out of step. No player can reach it.
type sticks [2]*rand.Rand

func newSticks(seed uint64, number int) sticks {
	return sticks{seeded.Rand(seed, "first side's sticks", number), seeded.Rand(seed, "second side's sticks", number)}
}

func (s sticks) throw(state game.State) game.Action {
	return state.Rules().ThrowOf(s[state.Actor()].Uint64())
}

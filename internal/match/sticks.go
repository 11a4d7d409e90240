package match

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/senet/senet/game"
)

// MaxTurns is the number of throws after which a game is stopped.
const MaxTurns = 10_000

// The streams of random numbers that a game draws on. Each side's sticks are the stream
// with its number.
const choiceStream = 2

func stream(seed uint64, number int, which uint64) *rand.ChaCha8 {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(number))
	binary.LittleEndian.PutUint64(key[16:], which)
	return rand.NewChaCha8(key)
}

// sticks gives each side its own run of throws, so that two games on the same sticks stay
// alike in luck even after a lost throw puts them out of step. No player can reach it.
type sticks [2]*rand.ChaCha8

func newSticks(seed uint64, number int) sticks {
	return sticks{stream(seed, number, uint64(game.First)), stream(seed, number, uint64(game.Second))}
}

func (s sticks) throw(state game.State) game.Action {
	return state.Rules().ThrowOf(s[state.Actor()].Uint64())
}

// Package endless finds the games that some rule sets allow to go on for ever. They count as draws.
package endless

import (
	"github.com/senet/senet/game"
)

// MaxTurns is the number of turns after which a game is taken to have no end.
const MaxTurns = 10_000

// Drawn reports whether a game that has come to state, after so many turns, is to be stopped.
// It never is in the middle of a turn.
func Drawn(state game.State, turns int) bool {
	return state.Step() == game.Throw && (turns >= MaxTurns || state.Trapped())
}

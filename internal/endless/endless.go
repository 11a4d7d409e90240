// Package endless finds the games that some rule sets allow to go on for ever. They count as draws.
//
// There are none under standard or seven with only enemy-blockade, backward and safe=. Nothing stands
// ahead of the foremost piece, so if its owner is to throw, some run of throws bears it off. If the
// other side is, a 2 or a 3 hands the turn over, unless every move of both takes the lead. A move to
// an empty square further on can do that only so many times. Otherwise all are swaps, so the leader is
// on 26 and the thrower has 23 and 24. After 24x26 only a piece on 23 could take the lead back with a
// 3, so the new leader gets to throw.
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

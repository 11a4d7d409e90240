// Package endless finds the games that some rule sets allow to go on for ever. They count as draws.
package endless

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

const (
	// MaxTurns is the number of turns after which a game is taken to have no end.
	MaxTurns = 10_000
	// mostTrapped is the most positions that Trapped follows a game through.
	mostTrapped = 500
)

// Drawn reports whether a game that has come to state, after so many turns, is to be stopped.
// It never is in the middle of a turn.
func Drawn(state game.State, turns int) bool {
	board, onSquares := state.(game.Senet)
	return onSquares && state.Step() == game.Throw && (turns >= MaxTurns || Trapped(board.Game, board.Position))
}

// Trapped reports whether it can be shown that no piece will ever leave the board after p.
func Trapped(rules senet.Rules, p senet.Position) bool {
	seen := map[senet.Position]bool{p: true}
	var moves [senet.MaxMoves]senet.Move
	for open := []senet.Position{p}; len(open) > 0; open = open[1:] {
		for _, chance := range rules.Chances() {
			for _, move := range rules.AppendMoves(moves[:0], open[0], chance.Throw) {
				next, _ := rules.Play(open[0], chance.Throw, move)
				if next.Occupied().Count() < p.Occupied().Count() || len(seen) > mostTrapped {
					return false
				}
				if !seen[next] {
					seen[next], open = true, append(open, next)
				}
			}
		}
	}
	return !p.Over()
}

package opening

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
)

// A brief look plays each move up to briefGames times, within briefThrows in all. That takes a second or two.
const (
	briefGames  = 32
	briefThrows = 64_000
	// FewestGames is the least that are worth a margin, unless fewer are asked for.
	FewestGames = 8
)

// Briefly is the match.Options.Share of a brief look. It gives up early if the games are too long for it.
func Briefly(rounds, throws int) float64 {
	allowed := briefThrows * min(rounds+1, FewestGames) / FewestGames
	return max(float64(rounds)/briefGames, float64(throws)/float64(allowed))
}

// rollOut plays out the moves that have no exact value, ranks them again, and returns how many games
// each had. If it is cut short, it still uses the games that were played.
func rollOut(ctx context.Context, e *engine.Engine, state game.State, a *engine.Analysis, options Options) (games int, err error) {
	var moves []*engine.Move
	var afters []game.State
	var known []engine.Value
	for _, throw := range a.Throws {
		for i, move := range throw.Moves {
			if !move.Exact && (move.Margin == 0 || options.Further) {
				moves, known = append(moves, &throw.Moves[i]), append(known, move.Value)
				afters = append(afters, game.Turn{{Number: throw.Throw}, move.Action}.After(state))
			}
		}
	}
	if moves == nil || options.Rollouts.Games == 0 {
		return 0, nil
	}
	estimates, err := match.Estimates(ctx, e, afters, options.Rollouts)
	if games = estimates[0].Games; games < max(options.Fewest, 1) {
		return 0, err
	}
	for i, after := range afters {
		if after.Actor() != state.Actor() {
			estimates[i].Win = 1 - estimates[i].Win
		}
	}
	for i, value := range blend(known, estimates) {
		moves[i].Value = value
	}
	rerank(a)
	a.Network = e.BorrowedNetwork()
	return games, err
}

// rerank sorts the moves by their new values, and works out the position's own.
func rerank(a *engine.Analysis) {
	total := engine.Value{Source: engine.Search}
	for _, throw := range a.Throws {
		slices.SortStableFunc(throw.Moves, func(a, b engine.Move) int { return cmp.Compare(b.Win, a.Win) })
		best := throw.Moves[0]
		for i, move := range throw.Moves {
			throw.Moves[i].Loss = best.Win - move.Win
		}
		total.Win += throw.Odds * best.Win
		total.Margin += throw.Odds * best.Margin // on common sticks the errors may all lean one way
	}
	if !a.Exact {
		a.Value = total
	}
	a.Depth, a.Nodes = 0, 0
}

package opening

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
)

// rollOut plays out each move whose value is an estimate with no margin, and ranks the
// moves again. With no games in options it does nothing.
func rollOut(ctx context.Context, e *engine.Engine, state game.State, a *engine.Analysis, options match.Options) error {
	var moves []*engine.Move
	var afters []game.State
	for _, throw := range a.Throws {
		for i, move := range throw.Moves {
			if !move.Exact && move.Margin == 0 {
				moves = append(moves, &throw.Moves[i])
				afters = append(afters, game.Turn{{Number: throw.Throw}, move.Action}.After(state))
			}
		}
	}
	if options.Games == 0 || moves == nil {
		return nil
	}
	estimates, err := match.Estimates(ctx, e, afters, options)
	if err != nil {
		return err
	}
	for i, move := range moves {
		move.Value = valueOf(estimates[i])
		if afters[i].Actor() != state.Actor() {
			move.Win = 1 - move.Win
		}
	}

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
	return nil
}

func valueOf(estimate match.Estimate) engine.Value {
	return engine.Value{Win: estimate.Win, Margin: estimate.Margin, Source: engine.Search}
}

package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

// Loss returns how much of the mover's chance a move gives up against the best, at step Move. It is that
// move's Loss in Analyze, without the work on the other throws. The only move loses exactly nothing.
func (e *Engine) Loss(ctx context.Context, state game.State, action game.Action, limits Limits) (loss float64, exact bool, err error) {
	if err := cmp.Or(e.check(state), checkContext(ctx), limits.check()); err != nil {
		return 0, false, err
	}
	if state.Step() != game.Move {
		return 0, false, badinput.Errorf("only a move has a loss, and the next step is %s", state.Step())
	}
	r := newRanking(onSquares(state), false)
	throw := r.throws[0]
	i := slices.IndexFunc(throw.moves, func(c *candidate) bool {
		return action.Number == 0 && c.move.From == action.Move.From && c.move.To == action.Move.To
	})
	if i < 0 {
		return 0, false, badinput.Errorf("%s is not a legal move with a %d in %s", action, throw.Throw, state)
	}
	if len(throw.moves) == 1 {
		return 0, true, nil
	}
	made, q := throw.moves[i], e.expert.(*squares).analyst(ctx, limits)
	defer q.end()
	if err := q.searchMoves(r); err != nil {
		return 0, false, err
	}
	best := throw.value()
	return best.Win - made.Win, best.Exact, nil
}

package engine

import (
	"cmp"
	"context"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

// Losses returns how much of the mover's chance each of the state's Actions gives up against the best, at step Move.
// Each is that move's Loss in Analyze, without the work on the other throws. The only move loses exactly nothing.
func (e *Engine) Losses(ctx context.Context, state game.State, limits Limits) (losses []float64, exact bool, err error) {
	if err := cmp.Or(e.check(state), checkContext(ctx), limits.check()); err != nil {
		return nil, false, err
	}
	if state.Step() != game.Move {
		return nil, false, badinput.Errorf("only a move has a loss, and the next step is %s", state.Step())
	}
	q := e.expert.(*squares).analyst(ctx, limits)
	defer q.end()
	r := q.list(onSquares(state), false)
	throw := r.throws[0]
	if losses = make([]float64, len(throw.moves)); len(losses) == 1 {
		return losses, true, nil
	}
	if err := q.searchMoves(r); err != nil {
		return nil, false, err
	}
	best := throw.value()
	for _, c := range throw.moves {
		losses[c.place] = best.Win - c.Win
	}
	return losses, best.Exact, nil
}

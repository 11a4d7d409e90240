package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// MaxPick is the most states that Pick chooses among.
const MaxPick = 1000

// Pick is Choose for a program that makes its own moves, by rules that are near the engine's.
// It returns the index of the state that the player would move to, playing for side. Each is
// before a throw, by either side, or is over. A tie goes to the first.
func (e *Engine) Pick(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) (int, error) {
	player, err := player.settled()
	if err = cmp.Or(err, checkContext(ctx)); err != nil {
		return 0, err
	}
	if side > game.Second {
		return 0, badinput.Errorf("side %d is neither cones nor spools", side)
	}
	if len(states) == 0 || len(states) > MaxPick {
		return 0, badinput.Errorf("pick among 1 to %d positions, not %d", MaxPick, len(states))
	}
	for i, state := range states {
		if err := e.check(state); err != nil {
			return 0, fmt.Errorf("position %d: %w", i, err)
		}
		if state != state.Origin() {
			return 0, badinput.Errorf("position %d: %s already thrown", i, e.Rules().Lots().Say("are", "is"))
		}
	}
	return e.pick(ctx, side, states, player, orFresh(rng))
}

func (e *squares) pick(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) (int, error) {
	moves := make([]*candidate, len(states))
	for i, state := range states {
		moves[i] = &candidate{place: i, after: onSquares(state).Position, again: state.Actor() == side}
	}
	// The fullest board stands in for the unknown one before the moves.
	fullest := slices.MaxFunc(moves, func(a, b *candidate) int { return a.after.Occupied().Count() - b.after.Occupied().Count() })
	before := game.Senet{Game: e.board, Position: fullest.after.For(senet.Side(side))}
	q := e.playing(ctx, player)
	defer q.end()
	if err := q.order(&ranking{state: before, throws: []choice{{moves: moves}}}, player, rng); err != nil {
		return 0, err
	}
	return moves[0].place, nil
}

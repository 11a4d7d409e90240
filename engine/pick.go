package engine

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// MaxPick is the most states that Pick chooses among.
const MaxPick = 1000

// Pick is Choose for a program that makes its own moves, by rules that are near the engine's.
// It returns the index of the state that the player would move to, playing for side. Each is
// before a throw, by either side, or is over. A tie goes to the first.
//
// If the engine's network is an opponent file, Hard goes by that alone, and takes states under any rules with swaps.
func (e *Engine) Pick(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) (int, error) {
	moves, err := e.ordered(ctx, side, states, player, rng)
	if err != nil {
		return 0, err
	}
	return moves[0].place, nil
}

// Scores returns what Pick goes by: how good each state is for side, from 0 to 1. Those of Hard give
// a share to the race, and so are not quite chances. A choice that falls to chance has scores by lot.
func (e *Engine) Scores(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) ([]float64, error) {
	moves, err := e.ordered(ctx, side, states, player, rng)
	if err != nil {
		return nil, err
	}
	scores := make([]float64, len(moves))
	for _, c := range moves {
		scores[c.place] = c.score
	}
	return scores, nil
}

func (e *Engine) ordered(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) ([]*candidate, error) {
	player, err := player.settled()
	if err = cmp.Or(err, checkContext(ctx), e.checkOpen()); err != nil {
		return nil, err
	}
	if side > game.Second {
		return nil, badinput.Errorf("side %d is neither cones nor spools", side)
	}
	if len(states) == 0 || len(states) > MaxPick {
		return nil, badinput.Errorf("pick among 1 to %d positions, not %d", MaxPick, len(states))
	}
	alone := player.Level == Hard && e.hasOpponentFile()
	for i, state := range states {
		if s, ok := state.(game.Senet); ok && alone && !s.Game.Captures() {
			err = s.Check()
		} else {
			err = e.check(state)
		}
		if err != nil {
			return nil, fmt.Errorf("position %d: %w", i, err)
		}
		if state != state.Origin() {
			return nil, badinput.Errorf("position %d: %s already thrown", i, e.Rules().Lots().Say("are", "is"))
		}
	}
	return e.pick(ctx, side, states, player, orFresh(rng))
}

// HasOpponentFile reports whether the engine's network is one. Until a Fetch has been made, it is not.
func (e *Engine) HasOpponentFile() bool { return e != nil && e.expert != nil && e.hasOpponentFile() }

func (e *squares) hasOpponentFile() bool { return e.network.kind.Load().portable }

func (e *squares) pick(ctx context.Context, side game.Side, states []game.State, player Player, rng *rand.Rand) ([]*candidate, error) {
	moves := make([]*candidate, len(states))
	for i, state := range states {
		moves[i] = &candidate{place: i, after: onSquares(state).Position, again: state.Actor() == side}
	}
	// The fullest board stands in for the unknown one before the moves.
	fullest := slices.MaxFunc(moves, func(a, b *candidate) int { return a.after.Occupied().Count() - b.after.Occupied().Count() })
	r := &ranking{state: game.Senet{Game: e.board, Position: fullest.after.For(senet.Side(side))}, throws: []choice{{moves: moves}}}
	q := e.playing(ctx, player)
	defer q.end()
	if player.Level != Hard || !e.hasOpponentFile() {
		return moves, q.order(r, player, rng)
	}
	positions, wins := make([]senet.Position, len(moves)), make([]float64, len(moves))
	for i, c := range moves {
		positions[i] = c.after
	}
	e.network.Evaluate(positions, wins)
	for i, c := range moves {
		c.Win = lookahead.For(senet.Side(side), c.after, wins[i])
	}
	r.press = e.pressOf(player)
	r.sort()
	r.stray(player, rng)
	return moves, nil
}

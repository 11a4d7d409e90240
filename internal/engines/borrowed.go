package engines

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// BorrowedByHard returns the engine's BorrowedNetwork if level hard leans on it in play from a
// state, and otherwise "". The engine may be nil.
func BorrowedByHard(ctx context.Context, e *engine.Engine, state game.State) (string, error) {
	if e.BorrowedNetwork() == "" {
		return "", nil
	}
	if solved, err := e.Solved(state); !solved {
		return e.BorrowedNetwork(), err
	}
	// Of the tables, hard has only those in the database.
	ranked, err := e.Rank(ctx, state, engine.Player{Level: engine.Hard, Limits: engine.Limits{Depth: 1}}, nil)
	if err != nil {
		return "", err
	}
	return ranked.Network, nil
}

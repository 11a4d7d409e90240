package solve

import (
	"context"
	"strings"

	"github.com/senet/senet/internal/equilibrium"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/store"
)

// mehenMeta describes Mehen's solve, in which no position depends on itself.
var mehenMeta = store.Meta{SolverVersion: 1, Sweeps: 1}

// mehenMemory is more than a process needs to solve Mehen and store it.
const mehenMemory = 64 << 20

func solveMehen() *store.MehenTable {
	table := new(store.MehenTable)
	for p := range equilibrium.Positions() {
		entry, strategy := table.At(p), equilibrium.Of(p)
		entry.Win = strategy.Win
		copy(entry.Hide[:], strategy.Hide)
		copy(entry.Guess[:], strategy.Guess)
	}
	return table
}

func storeMehen(ctx context.Context, dir string) error {
	if err := store.OpenMehen(dir).Write(ctx, solveMehen(), mehenMeta); err != nil {
		return err
	}
	meter.SolvePositions.Add(store.MehenPositions)
	meter.SolveSweeps.Inc()
	meter.SolveParts.Inc()
	return nil
}

func (b *buildCommand) mehenTask(dir string) (task, error) {
	if b.Part != nil && !strings.EqualFold(*b.Part, store.MehenPart) {
		return nil, notation.Errorf("mehen has no part %s: its one part is named %s", notation.Quote(*b.Part), store.MehenPart)
	}
	return func(ctx context.Context) (positions, solved int64, err error) {
		if store.OpenMehen(dir).Has() {
			return store.MehenPositions, 0, nil
		}
		return store.MehenPositions, store.MehenPositions, storeMehen(ctx, dir)
	}, nil
}

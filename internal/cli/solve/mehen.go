package solve

import (
	"context"
	"errors"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/tables/mehensolver"
	"github.com/senet/senet/internal/tables/store"
)

// mehenMeta describes Mehen's solve, in which no position depends on itself.
var mehenMeta = store.Meta{SolverVersion: 1, Sweeps: 1}

// mehenMemory is more than a process needs to solve Mehen and store it.
const mehenMemory = 64 << 20

func solveMehen() *store.MehenTable {
	table := new(store.MehenTable)
	for p := range mehensolver.Positions() {
		entry, strategy := table.At(p), mehensolver.Of(p)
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
	counters.SolvePositions.Add(store.MehenPositions)
	counters.SolveSweeps.Inc()
	counters.SolveParts.Inc()
	return nil
}

func (b *buildCommand) mehenTask(dir string) (task, error) {
	if b.Part != nil && !strings.EqualFold(*b.Part, store.MehenPart) {
		return nil, badinput.Errorf("mehen has no part %s: its one part is named %s", usertext.Quote(*b.Part), store.MehenPart)
	}
	return func(ctx context.Context) (positions, solved int64, err error) {
		if err := store.OpenMehen(dir).Find(); !errors.Is(err, store.ErrMissing) {
			return store.MehenPositions, 0, err
		}
		return store.MehenPositions, store.MehenPositions, storeMehen(ctx, dir)
	}, nil
}

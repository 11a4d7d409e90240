package solve

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/export"
	"github.com/senet/senet/internal/solving/verify"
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
	table, meta := solveMehen(), mehenMeta
	measured, _ := verify.MeasureMehen(table)
	meta.Error = &measured
	if err := store.OpenMehen(dir).Write(ctx, table, meta); err != nil {
		return err
	}
	counters.SolvePositions.Add(store.MehenPositions)
	counters.SolveSweeps.Inc()
	counters.SolveParts.Inc()
	return nil
}

// serpent is the kind of Mehen, which has one small table.
type serpent struct{ rules game.Rules }

func (serpent) kernels() string            { return "pure Go" }
func (serpent) within(kind) bool           { return false }
func (s serpent) listed(string) game.Rules { return s.rules }

func (serpent) task(_ *cli.Console, c *Command, b *buildCommand) (task, error) {
	if b.Part != nil && !strings.EqualFold(*b.Part, store.MehenPart) {
		return nil, badinput.Errorf("mehen has no part %s: its one part is named %s", usertext.Quote(*b.Part), store.MehenPart)
	}
	return func(ctx context.Context) (positions, solved int64, err error) {
		if err := store.OpenMehen(c.DB).Find(); !errors.Is(err, store.ErrMissing) {
			return store.MehenPositions, 0, err
		}
		return store.MehenPositions, store.MehenPositions, storeMehen(ctx, c.DB)
	}, nil
}

func (s serpent) plan(_ *cli.Console, c *Command, _ *planCommand) ([]plannedPart, error) {
	return []plannedPart{{s.rules, store.MehenPart, []string{}, store.MehenPositions, mehenMemory, store.MehenBytes, store.OpenMehen(c.DB).Has()}}, nil
}

func (s serpent) status(dir string) ([]tableStatus, error) {
	place := store.OpenMehen(dir)
	if errors.Is(place.Find(), store.ErrMissing) {
		return nil, nil
	}
	table := tableStatus{Rules: s.rules, Table: store.MehenPart, StatedError: verify.MehenError, TotalParts: 1, From: 1}
	info, err := place.Info()
	table.add(store.MehenPositions, info, err)
	return []tableStatus{table}, nil
}

func (serpent) check(_ context.Context, _ *cli.Console, c *Command, _ *verifyCommand) ([]verify.Report, error) {
	return verify.Mehen(c.DB), nil
}

func (serpent) repair(ctx context.Context, _ *cli.Console, c *Command, _ *verifyCommand, _ []verify.Fault) error {
	return storeMehen(ctx, c.DB)
}

func (serpent) export(_ context.Context, con *cli.Console, c *Command, e *exportCommand, out export.Output) error {
	if e.FromSquare != 1 {
		return badinput.Errorf("mehen has no squares, so it takes no --from-square")
	}
	if e.Sample > 0 {
		return badinput.Errorf("in mehen no one number is best, so it has no --sample: export its whole table, which has the odds")
	}
	out.Origin = mehenOrigin
	table, err := store.OpenMehen(c.DB).Read()
	if errors.Is(err, store.ErrMissing) {
		table = solveMehen()
	} else if err != nil {
		return err
	}
	return files.Output(e.Output, con.Out, func(w io.Writer) error { return export.Mehen(w, out, table) })
}

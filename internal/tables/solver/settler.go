package solver

import (
	"context"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Settler settles the blocks of one table.
type Settler struct {
	rules senet.Rules
	table *index.Table
	arena *Arena
	crew  crew
	tally *Tally

	plain, guessed, waits bool
	soakPasses            int
	err                   error // why the rules could not be compiled
}

// NewSettler compiles the rules for a table, whose rows and those of SmallerTables are in a.
func NewSettler(rules senet.Rules, table *index.Table, a *Arena, threads int, t *Tally) *Settler {
	c, err := compile(rules, table, a)
	s := &Settler{
		rules: rules, table: table, arena: a, tally: t, err: err,
		plain: plain(rules), guessed: guessed(rules, table), waits: waits(rules), soakPasses: soakPasses(rules),
	}
	for err == nil && len(s.crew) < threads {
		s.crew = append(s.crew, newWorker(c, table, a))
	}
	return s
}

// Table returns the table that s was compiled for.
func (s *Settler) Table() *index.Table { return s.table }

// SolveTable settles the whole table, with no checkpoints.
func (s *Settler) SolveTable(ctx context.Context) error {
	if !ByParts(s.rules) {
		_, err := s.SolveWhole(ctx, nil, nil)
		return err
	}
	for _, part := range s.table.Parts() {
		if _, err := s.SolvePart(ctx, part); err != nil {
			return err
		}
	}
	return nil
}

// SolvePart settles a part under rules that are solved ByParts, and returns the most sweeps that a block took.
func (s *Settler) SolvePart(ctx context.Context, part index.Part) (sweeps int, err error) {
	if s.err != nil {
		return 0, s.err
	}
	settle := s.settlePlainly
	if !s.plain {
		settle = func(ctx context.Context, b index.Block, pass func(sweep) effect) (int, error) {
			return s.settleByHeat(ctx, b, pass, newState(b), nil)
		}
	}
	if sweeps, err = s.eachBlock(ctx, part, settle); err != nil {
		return 0, err
	}
	return sweeps, s.check(part)
}

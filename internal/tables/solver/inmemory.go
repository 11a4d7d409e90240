package solver

import (
	"context"

	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// SolveTable settles the whole table, in an arena that holds all the smaller ones.
func (s *Settler) SolveTable(ctx context.Context) (all Result, err error) {
	for parts := s.table.Parts(); len(parts) > 0; {
		together, _ := Needs(s.rules, parts[0])
		result, err := s.Solve(ctx, Job{Parts: together})
		if err != nil {
			return all, err
		}
		all, parts = Result{max(all.Sweeps, result.Sweeps), max(all.Error, result.Error)}, parts[len(together):]
	}
	return all, nil
}

// SolveInMemory settles tables, each of which comes after those that it needs, in a new arena.
func SolveInMemory(ctx context.Context, rules senet.Rules, tables []*index.Table, threads int) (*arena.Arena, error) {
	a := arena.New(tables)
	for _, table := range tables {
		if _, err := NewSettler(rules, table, a, threads, &Tally{}).SolveTable(ctx); err != nil {
			return nil, err
		}
	}
	return a, nil
}

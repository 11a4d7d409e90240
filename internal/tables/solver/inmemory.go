package solver

import (
	"context"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// NewArena returns an arena with memory behind all of some tables.
func NewArena(tables []*index.Table) *Arena {
	a, cells := LayOut(tables)
	a.Use(make([]uint16, cells))
	return a
}

// SolveInMemory settles tables, each of which comes after those that it needs, in a new arena.
func SolveInMemory(ctx context.Context, rules senet.Rules, tables []*index.Table, threads int) (*Arena, error) {
	a := NewArena(tables)
	for _, table := range tables {
		if err := NewSettler(rules, table, a, threads, &Tally{}).SolveTable(ctx); err != nil {
			return nil, err
		}
	}
	return a, nil
}

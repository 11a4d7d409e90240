package solver

import (
	"context"
	"runtime"
	"sync"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// SmallPieces is the most pieces in the tables that are solved in memory.
const SmallPieces = 4

// Endgames holds the smallest tables in memory, each solved when it is first asked
// for, to the same bits as in a database. It is safe for concurrent use.
type Endgames struct {
	rules  senet.Rules
	arena  func() *Arena
	tables map[*index.Table]func() bool // solves it, once
}

// Small returns the Endgames of a rule set. It costs next to nothing until used.
func Small(rules senet.Rules) *Endgames {
	tables := index.Tables(rules, SmallPieces)
	e := &Endgames{rules: rules, tables: map[*index.Table]func() bool{}}
	e.arena = sync.OnceValue(func() *Arena {
		a, cells := LayOut(tables)
		a.Use(make([]uint16, cells))
		return a
	})
	for _, table := range tables {
		e.tables[table] = sync.OnceValue(func() bool { return e.solve(table) })
	}
	return e
}

func (e *Endgames) solve(table *index.Table) bool {
	for _, smaller := range SmallerTables(e.rules, table) {
		if !e.tables[smaller]() {
			return false
		}
	}
	return NewSettler(e.rules, table, e.arena(), runtime.GOMAXPROCS(0), &Tally{}).SolveTable(context.Background()) == nil
}

// Value returns the thrower's chance in p, unless its game is over or it has too many pieces.
func (e *Endgames) Value(p senet.Position) (win float64, ok bool) {
	if p.Over() || p.Occupied().Count() > SmallPieces {
		return 0, false
	}
	table := index.Of(e.rules, p)
	if !e.tables[table]() {
		return 0, false
	}
	return e.arena().value(e.rules, p), true
}

// SolveInMemory settles tables, each of which comes after those that it needs, in a new arena.
func SolveInMemory(ctx context.Context, rules senet.Rules, tables []*index.Table, threads int) (*Arena, error) {
	a, cells := LayOut(tables)
	a.Use(make([]uint16, cells))
	for _, table := range tables {
		if err := NewSettler(rules, table, a, threads, &Tally{}).SolveTable(ctx); err != nil {
			return nil, err
		}
	}
	return a, nil
}

package plain

import (
	"context"
	"fmt"
	"slices"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// QuickPieces is the most pieces in a table that is solved within a second or two.
const QuickPieces = 4

// Rows returns the set of the cells in some rows of a table, each with a guess of one half.
func Rows(rules senet.Rules, table *index.Table, first, end int64, others lookahead.Values) Set {
	count := int(end-first) * table.Lanes
	s := Set{Rules: rules, Positions: make([]senet.Position, 0, count), Wins: slices.Repeat([]float64{0.5}, count)}
	for _, occupied := range table.Range(first, end) {
		for lane := range table.Lanes {
			s.Positions = append(s.Positions, table.Position(occupied, lane))
		}
	}
	s.Find = func(p senet.Position) (int, float64, error) {
		if (p.Mine | p.Theirs).Count() == table.Pieces() {
			if row, lane := table.Locate(p); first <= row && row < end {
				return int(row-first)*table.Lanes + lane, 0, nil
			}
		}
		win, err := others(p)
		return -1, win, err
	}
	return s
}

// Tables holds whole tables in double precision. It is safe for concurrent use.
type Tables struct {
	rules senet.Rules
	wins  map[*index.Table][]float64
}

// Solve solves tables, each of which comes after those that it needs, to eight decimals.
func Solve(ctx context.Context, rules senet.Rules, tables []*index.Table, threads int) (*Tables, error) {
	t := &Tables{rules, map[*index.Table][]float64{}}
	for _, table := range tables {
		set := Rows(rules, table, 0, table.Rows, func(p senet.Position) (float64, error) {
			win, _ := t.Value(p)
			return win, nil
		})
		if _, err := set.Settle(ctx, Options{Within: 2e-8, Threads: threads}); err != nil {
			return nil, fmt.Errorf("solving table %s in double precision: %w", table, err)
		}
		t.wins[table] = set.Wins
	}
	return t, nil
}

// Of returns the thrower's chance in each cell of a table, row after row.
func (t *Tables) Of(table *index.Table) []float64 { return t.wins[table] }

// Value returns the thrower's chance in p, if its game is over or its table is held.
func (t *Tables) Value(p senet.Position) (win float64, ok bool) {
	if p.Over() {
		return t.rules.Score(p), true
	}
	table := index.Of(t.rules, p)
	wins, ok := t.wins[table]
	if !ok {
		return 0, false
	}
	row, lane := table.Locate(p)
	return wins[int(row)*table.Lanes+lane], true
}

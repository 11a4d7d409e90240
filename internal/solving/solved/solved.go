// Package solved gives the commands that need exact values all that there are.
package solved

import (
	"context"
	"errors"
	"fmt"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Open returns values that come from the database in dir or, for the smallest tables that it
// lacks, from a solve in memory on so many threads, which ctx can stop. The caller must call done.
func Open(ctx context.Context, dir string, rules senet.Rules, threads int, cache evaldb.Options) (values lookahead.Values, done func()) {
	db, small := evaldb.Open(dir, rules, cache), endgames.New(rules, threads)
	values = func(p senet.Position) (float64, error) {
		switch win, err := db.Probe(p); {
		case !errors.Is(err, evaldb.ErrNotFound):
			return win, err
		case endgames.Covers(p):
			return small.Value(ctx, p)
		}
		command, err := solver.Command(rules, p)
		if err != nil {
			return 0, err
		}
		return 0, fmt.Errorf("table %s is not solved far enough in %s; run `%s`", index.Of(rules, p), dir, command)
	}
	return values, func() {
		small.Close()
		db.Close()
	}
}

// StatedError returns the most by which a table's values are held to differ from the true ones. That depends
// on the solver that made each of its parts in db.
func StatedError(db *store.DB, rules senet.Rules, table *index.Table) float64 {
	stated := solver.MaxError
	for _, part := range table.Parts() {
		if info, err := db.Info(part); err == nil { // a part that cannot be read gives no values
			stated = max(stated, solver.StatedError(info.SolverVersion, rules, table))
		}
	}
	return stated
}

package engine

import (
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/senet"
)

// tables is the database and, for what that lacks, the endgames that are solved in memory.
type tables struct {
	db    *database        // nil for none
	small *solver.Endgames // nil for none
}

func openTables(options Options, rules senet.Rules) (t *tables, err error) {
	if options.NoTables {
		return new(tables), nil
	}
	t = &tables{small: solver.Small(rules)}
	if options.DB != "" {
		t.db, err = openDatabase(options.DB, rules)
	}
	return t, err
}

// Lookup implements search.Tables.
func (t *tables) Lookup(p senet.Position) (win float64, found bool, err error) {
	if t.db != nil {
		if win, found, err = t.db.Lookup(p); found || err != nil {
			return win, found, err
		}
	}
	if t.small != nil {
		win, found = t.small.Value(p)
	}
	return win, found, nil
}

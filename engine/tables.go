package engine

import (
	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/solver"
	"github.com/senet/senet/senet"
)

// tables is the database and, for what that lacks, the endgames that are solved in memory.
type tables struct {
	db    *evaldb.DB // nil for none
	small *solver.Endgames
}

func openTables(dir string, rules senet.Rules) *tables {
	t := &tables{small: solver.Small(rules)}
	if dir != "" {
		t.db = evaldb.Open(dir, rules, evaldb.Options{})
	}
	return t
}

// Lookup implements search.Tables.
func (t *tables) Lookup(p senet.Position) (win float64, found bool, err error) {
	if t.db != nil {
		if win, found, err = t.db.Lookup(p); found || err != nil {
			return win, found, err
		}
	}
	win, found = t.small.Value(p)
	return win, found, nil
}

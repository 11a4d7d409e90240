package engine

import (
	"errors"
	"fmt"
	"strings"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/game"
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
		if win, err = t.db.Probe(p); !errors.Is(err, evaldb.ErrNotFound) {
			return win, err == nil, err
		}
	}
	win, found = t.small.Value(p)
	return win, found, nil
}

func (t *tables) close() {
	if t.db != nil {
		t.db.Close()
	}
}

// SolveCommand returns the command that builds the tables for a position, or "" if
// it needs none.
func SolveCommand(state game.State) string {
	s, ok := state.(game.Senet)
	if !ok || s.Position.Over() {
		return ""
	}
	var command strings.Builder
	pieces, rearmost := s.Position.Occupied().Count(), s.Position.Occupied().Lowest()
	if pieces == 2*s.Game.Pieces() {
		command.WriteString("solve --full")
	} else {
		fmt.Fprintf(&command, "solve --pieces %d", pieces)
	}
	if rearmost > 1 && !s.Game.Backward() {
		fmt.Fprintf(&command, " --from-square %d", rearmost)
	}
	if s.Game != (senet.Rules{}) {
		fmt.Fprintf(&command, " --rules %s", s.Game)
	}
	return command.String()
}

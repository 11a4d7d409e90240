package solve

import (
	"slices"

	"github.com/senet/senet/internal/solving/export"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/solving/verify"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// originOf describes the values of a table, and of the smaller ones that its moves lead to.
func originOf(dir string, rules senet.Rules, mine, theirs int) (export.Origin, error) {
	table, db := index.For(rules, mine, theirs), store.Open(dir, rules)
	origin := export.Origin{Rules: rules.String(), Table: export.TableName(mine, theirs), StatedError: solved.StatedError(db, rules, table)}
	parts, err := db.Parts()
	if err != nil {
		return origin, err
	}
	held := 0
	for _, part := range parts {
		if !table.Reaches(part.Table) {
			continue
		}
		info, err := db.Info(part)
		if err != nil {
			return origin, err
		}
		if origin.SolverVersions = append(origin.SolverVersions, info.SolverVersion); part.Table == table {
			held++
		}
	}
	if table.Pieces() <= endgames.Pieces && held < len(table.Parts()) { // the rest is solved in memory
		origin.SolverVersions = append(origin.SolverVersions, solver.Version)
	}
	slices.Sort(origin.SolverVersions)
	origin.SolverVersions = slices.Compact(origin.SolverVersions)
	return origin, nil
}

var mehenOrigin = export.Origin{
	Rules: store.MehenPart, Table: store.MehenPart, SolverVersions: []int{mehenMeta.SolverVersion}, StatedError: verify.MehenError,
}

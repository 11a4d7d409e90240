package solve

import (
	"fmt"
	"slices"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/solving/export"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/solving/verify"
	"github.com/senet/senet/internal/study/survey"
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

func (s squares) credit(dir string, r *survey.Result) error {
	// The endgames that are solved in memory may be all that there is.
	for _, side := range []int{s.rules.Pieces(), min(s.rules.Pieces(), endgames.Pieces/2)} {
		origin, err := originOf(dir, s.rules, side, side)
		if err != nil {
			return err
		}
		r.SolverVersions = append(r.SolverVersions, origin.SolverVersions...)
	}
	slices.Sort(r.SolverVersions)
	if r.SolverVersions = slices.Compact(r.SolverVersions); !r.UsesNetwork() {
		return nil
	}
	network, shipped, err := nn.InUse(files.FittedDir(), s.rules)
	if err != nil {
		return err
	}
	if r.NetworkFile, r.NetworkDigest = nn.FittedPath("", s.rules), fmt.Sprintf("%x", network.Digest()); shipped {
		r.NetworkFile = nn.ShippedFile(s.rules)
	}
	return nil
}

func (serpent) credit(_ string, r *survey.Result) error {
	r.SolverVersions = mehenOrigin.SolverVersions
	return nil
}

var mehenOrigin = export.Origin{
	Rules: store.MehenPart, Table: store.MehenPart, SolverVersions: []int{mehenMeta.SolverVersion}, StatedError: verify.MehenError,
}

package solve

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/store"
)

type statusCommand struct{}

func (statusCommand) Help() string {
	return `Without --rules it lists every rule set. Table 4v3 holds 3v4 too.

Examples:

	solve status
	solve status --rules bell --json

With --json, for each table:

    rules, table, positions, bytes, parts, total_parts, solver_versions
    stated_error   the most that a value is held to be out by
    error          the greatest that its solve measured; null for an old table
    from_square    every position with no piece behind it is held; 0 if there is no such square`
}

type tableStatus struct {
	Rules       game.Rules `json:"rules"`
	Table       string     `json:"table"`
	Positions   int64      `json:"positions"`
	Bytes       int64      `json:"bytes"`
	StatedError float64    `json:"stated_error"`
	// Error is the greatest that was measured when a part was solved, or nil unless every part was measured.
	Error      *float64 `json:"error"`
	Parts      int      `json:"parts"`
	TotalParts int      `json:"total_parts"`
	// From is the lowest square from which on every position is held, or 0 if there is none.
	From           int   `json:"from_square"`
	SolverVersions []int `json:"solver_versions"`

	unread error // why a part's manifest could not be read
}

func (t *tableStatus) add(positions int64, info store.Info, err error) {
	if t.Parts == 0 || info.Error == nil || t.Error != nil && *info.Error > *t.Error {
		t.Error = info.Error
	}
	t.Parts++
	t.Positions += positions
	t.Bytes += info.Bytes
	t.unread = cmp.Or(t.unread, err)
	if err == nil && !slices.Contains(t.SolverVersions, info.SolverVersion) {
		t.SolverVersions = append(t.SolverVersions, info.SolverVersion)
	}
}

func (t tableStatus) cells() []string {
	held := "whole"
	if t.Parts < t.TotalParts {
		held = fmt.Sprintf("%d of %d parts", t.Parts, t.TotalParts)
	}
	if t.From > 1 {
		held += fmt.Sprintf(", from square %d", t.From)
	}
	measured := "-"
	if t.Error != nil {
		measured = fmt.Sprintf("%.1e", *t.Error)
	}
	bits := fmt.Sprintf("%.1f", 8*float64(t.Bytes)/float64(t.Positions))
	return []string{t.Rules.Short(), t.Table, humanize.Comma(t.Positions), humanize.Comma(t.Bytes), bits, fmt.Sprintf("%.0e", t.StatedError), measured, held}
}

func (statusCommand) Run(con *cli.Console, c *Command) error {
	ruleSets, unlisted := c.heldRuleSets()
	var tables []tableStatus
	for _, rules := range ruleSets {
		held, err := kindOf(rules).status(c.DB)
		if err != nil {
			return err
		}
		tables = append(tables, held...)
	}
	if len(tables) == 0 {
		return c.sayEmpty(con, unlisted)
	}
	var sum tableStatus
	for _, t := range tables {
		sum.add(t.Positions, store.Info{Bytes: t.Bytes}, t.unread)
	}
	total := fmt.Sprintf("%s positions, %s, in %s", humanize.Comma(sum.Positions), diskSize(sum.Bytes), c.DB)
	return cmp.Or(list(con, c, tables, "rules\ttable\tpositions\tbytes\tbits each\terror\tmeasured\theld", total), sum.unread, unlisted)
}

func (s squares) status(dir string) (tables []tableStatus, err error) {
	rules := s.rules
	db := store.Open(dir, rules)
	parts, err := db.Parts()
	for i, part := range parts {
		table := part.Table
		if i == 0 || parts[i-1].Table != table {
			tables = append(tables, tableStatus{Rules: game.FromSenet(rules), Table: table.String(), StatedError: solved.StatedError(db, rules, table), TotalParts: len(table.Parts())})
		}
		t := &tables[len(tables)-1]
		if rear := part.Rearmost(); part.Number == t.Parts && part.End == table.RowsFrom(rear) { // no gap so far
			t.From = int(rear)
		}
		info, err := db.Info(part)
		t.add(part.Positions(), info, err)
	}
	return tables, err
}

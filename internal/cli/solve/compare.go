package solve

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/compare"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/senet"
)

const comparedPieces = 5

type compareCommand struct {
	Pieces int `min:"2" max:"14" placeholder:"N" help:"Every table of up to N pieces, both sides together; by default 5."`
	Top    int `default:"5" min:"0" max:"1000" placeholder:"N" help:"How many of the greatest changes to list, up to 1000; by default 5."`
	memoryFlag
}

func (*compareCommand) Help() string {
	return `Give --rules twice, the old and then the new, or once to compare it with its game's plain rules. Tables that the database lacks are solved first.

Examples:

	solve compare --rules standard,enemy-blockade
	solve compare --rules common --rules kendall --pieces 4
	solve compare --rules standard,backward --rules standard,backward,safe=26 --pieces 4 --top 20

With --json, for each table:

    old_rules, new_rules, table, positions
    value_changed   positions in which the thrower's chance differs
    barred          those in which, for some throw, the old best move is illegal
    outdone         those in which it is legal, but no longer best
    move_changed    those that are either
    values          the greatest changes: position, old and new
    moves           the same for moves: position, throw, old, new and loss`
}

func (m *compareCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	pair, err := c.rivals()
	if err != nil {
		return err
	}
	fewer := slices.MinFunc(pair[:], func(a, b senet.Rules) int { return a.Pieces() - b.Pieces() })
	pieces, err := scope{Pieces: m.Pieces}.pieces(fewer, comparedPieces)
	if err != nil {
		return err
	}
	var solutions [2]compare.Solution
	for i, rules := range pair {
		build := buildCommand{scope: scope{Pieces: pieces}, memoryFlag: m.memoryFlag}
		solve, err := build.task(con, c, game.FromSenet(rules))
		if err != nil {
			return err
		}
		if _, _, err := solve(ctx); err != nil {
			return err
		}
		db := evaldb.Open(c.DB, rules, evaldb.Options{})
		defer db.Close()
		solutions[i] = compare.Solution{Rules: rules, Values: db.Probe, StatedError: func(table *index.Table) float64 {
			return solved.StatedError(store.Open(c.DB, rules), rules, table)
		}}
	}
	tables := slices.DeleteFunc(index.Tables(pair[1], pieces), func(table *index.Table) bool { return table.Big > fewer.Pieces() })
	changes, err := changesIn(ctx, con, tables, compare.Comparison{Old: solutions[0], New: solutions[1], Top: m.Top, Threads: c.Threads})
	if err != nil {
		return err
	}
	if c.JSON {
		return writeJSON(con, changes)
	}
	_, err = io.WriteString(con.Out, changesText(changes, m.Top))
	return err
}

// rivals returns the old rules and the new.
func (c *Command) rivals() (pair [2]senet.Rules, err error) {
	var all []senet.Rules
	for _, named := range c.Rules {
		if rules, ok := named.Senet(); ok {
			all = append(all, rules)
		}
	}
	switch {
	case len(all) < len(c.Rules):
	case len(all) == 1:
		pair[1] = all[0]
		pair[0], err = senet.ParseRules(all[0].GameName())
	case len(all) == 2:
		pair = [2]senet.Rules(all)
	}
	if pair[0].Movement() == pair[1].Movement() || pair[0].Scored() != pair[1].Scored() {
		return pair, badinput.Errorf("compare needs two rule sets of one game that differ in how pieces move, as in --rules standard --rules standard,backward")
	}
	return pair, err
}

// tableChanges is what a change of rules does to one table.
type tableChanges struct {
	OldRules game.Rules `json:"old_rules"`
	NewRules game.Rules `json:"new_rules"`
	compare.Report
}

func changesIn(ctx context.Context, con *cli.Console, tables []*index.Table, comparison compare.Comparison) ([]tableChanges, error) {
	var done, total int64
	for _, table := range tables {
		total += table.Positions()
	}
	progress := con.Progress("positions")
	defer progress.Close()
	var changes []tableChanges
	for _, table := range tables {
		comparison.Progress = func(positions int64) {
			done += positions
			progress.Update(done, total, "comparing "+table.String())
		}
		report, err := comparison.Table(ctx, table)
		if err != nil {
			return nil, err
		}
		changes = append(changes, tableChanges{game.FromSenet(comparison.Old.Rules), game.FromSenet(comparison.New.Rules), report})
	}
	return changes, nil
}

func changesText(changes []tableChanges, top int) string {
	all := compare.Report{Table: "all"}
	counts := []string{"table\tpositions\tvalue changes\tbest move changes\tbarred\toutdone"}
	count := func(r compare.Report) {
		share := func(n int64) string {
			return fmt.Sprintf("%s (%.1f%%)", humanize.Comma(n), 100*float64(n)/float64(r.Positions))
		}
		counts = append(counts, strings.Join([]string{
			r.Table, humanize.Comma(r.Positions), share(r.Shifted), share(r.Changed), humanize.Comma(r.Barred), humanize.Comma(r.Outdone),
		}, "\t"))
	}
	for _, table := range changes {
		count(table.Report)
		all.Add(table.Report, top)
	}
	count(all)
	text := fmt.Sprintf("From %s to %s, with cones to throw:\n\n%s", changes[0].OldRules.Short(), changes[0].NewRules.Short(), cli.Columns(counts))

	if len(all.Shifts) > 0 {
		rows := []string{"position\tcones won\tnow win"}
		for _, s := range all.Shifts {
			rows = append(rows, s.Position+"\t"+chancetext.Percent(s.Old, true)+"\t"+chancetext.Percent(s.New, true))
		}
		text += "\nThe values that change most:\n\n" + cli.Columns(rows)
	}
	if len(all.Switches) > 0 {
		rows := []string{"position\tthrow\twas best\tnow loses\tnow best"}
		for _, s := range all.Switches {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s\t%s", s.Position, s.Throw, s.Old, chancetext.Points(s.Loss, true), s.New))
		}
		text += "\nThe moves that are outdone most, in hundredths of a win:\n\n" + cli.Columns(rows)
	}
	return text
}

package solve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/export"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/solver"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

type exportCommand struct {
	Table      string `placeholder:"AvB" help:"The table in which the thrower has A pieces and the other side B. Mehen has one table, and needs no name."`
	FromSquare int    `default:"1" min:"1" max:"30" placeholder:"S" help:"Only positions with no piece behind square S."`
	Format     string `placeholder:"FORMAT" suggest:"csv,jsonl,parquet,raw" help:"csv, jsonl, parquet or raw; by default what the file's name ends in, or else csv."`
	Output     string `short:"o" default:"-" placeholder:"FILE" help:"The file to write, compressed if its name ends in .zst; by default standard output."`
}

func (*exportCommand) Help() string {
	return `Cones throw in every position. Tables of up to four pieces, and Mehen's, need no database.

Examples:

	solve export --table 2v1
	solve export --table 3v3 --from-square 20 -o 3v3.csv.zst
	solve export --table 3v2 -o 3v2.raw
	solve export --rules mehen -o mehen.parquet`
}

func (e *exportCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	ruleSet, err := c.oneRuleSet("export")
	if err != nil {
		return err
	}
	if c.JSON && e.Format == "" && e.Output == files.Standard {
		e.Format = string(export.JSONL)
	}
	out, err := export.OutputFor(e.Output, e.Format)
	if err != nil {
		return err
	}
	if rules, ok := ruleSet.Senet(); ok {
		return e.senet(ctx, con, c, rules, out)
	}
	if e.FromSquare != 1 {
		return notation.Errorf("mehen has no squares, so it takes no --from-square")
	}
	table, err := store.OpenMehen(c.DB).Read()
	if errors.Is(err, store.ErrMissing) {
		table = solveMehen()
	} else if err != nil {
		return err
	}
	return files.Output(e.Output, con.Out, func(w io.Writer) error { return export.Mehen(w, out, table) })
}

func (e *exportCommand) senet(ctx context.Context, con *cli.Console, c *Command, rules senet.Rules, out export.Output) (err error) {
	table := export.Table{Rules: rules, From: senet.Square(e.FromSquare), Threads: c.Threads}
	if table.Mine, table.Theirs, err = parseTable(rules, e.Table); err != nil {
		return err
	}
	stored, small := evaldb.Open(c.DB, rules, evaldb.Options{}), solver.Small(rules)
	defer stored.Close()
	table.Values = func(p senet.Position) (float64, error) {
		win, err := stored.Probe(p)
		if !errors.Is(err, evaldb.ErrNotFound) {
			return win, err
		}
		if win, ok := small.Value(p); ok {
			return win, nil
		}
		return 0, fmt.Errorf("table %s is not solved far enough in %s; run `%s`",
			index.Of(rules, p), c.DB, solver.Command(rules, p))
	}
	// The last row is solved last, so an unfinished table is refused before any output.
	if layout := index.For(rules, table.Mine, table.Theirs); layout.RowsFrom(table.From) > 0 {
		if _, err := table.Values(layout.Position(layout.Occupied(layout.RowsFrom(table.From)-1), 0)); err != nil {
			return err
		}
	}
	table.Progress = func(_, _ int64) {}
	if e.Output != files.Standard { // a bar would be drawn over the rows
		progress := con.Progress("positions")
		defer progress.Close()
		table.Progress = func(done, total int64) { progress.Update(done, total, "") }
	}
	return files.Output(e.Output, con.Out, func(w io.Writer) error { return table.Write(ctx, w, out) })
}

var tableName = regexp.MustCompile(`^(\d) ?vs?\.? ?(\d)$`)

func parseTable(rules senet.Rules, text string) (mine, theirs int, err error) {
	if text, err = notation.Tidy("table's name", text); err != nil {
		return 0, 0, err
	}
	match := tableName.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, notation.Errorf("--table needs the thrower's pieces and the other side's, as in --table 2v1")
	}
	mine, theirs = int(match[1][0]-'0'), int(match[2][0]-'0')
	if min(mine, theirs) < 1 || max(mine, theirs) > rules.Pieces() {
		return 0, 0, notation.Errorf("there is no table %dv%d: in %s a side has from 1 to %d pieces", mine, theirs, rules.Game(), rules.Pieces())
	}
	return mine, theirs, nil
}

package solve

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"regexp"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/export"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

type exportCommand struct {
	Table      string `placeholder:"AvB" help:"The table in which the thrower has A pieces and the other side B. Mehen has one table, and needs no name."`
	FromSquare int    `default:"1" min:"1" max:"30" placeholder:"S" help:"Only positions with no piece behind square S."`
	Sample     int    `min:"1" max:"1000000000" placeholder:"N" help:"Write N decisions from perfect play, with every move's value. The games begin at the start, or all over --table."`
	Format     string `placeholder:"FORMAT" suggest:"csv,jsonl,parquet,raw" help:"csv, jsonl, parquet or raw; by default what the file's name ends in, or else csv."`
	Output     string `short:"o" default:"-" placeholder:"FILE" help:"The file to write, compressed if its name ends in .gz or .zst; by default standard output."`
	cli.SeedFlag
}

func (*exportCommand) Help() string {
	return `In a table, cones throw in every position. Tables of up to four pieces, and Mehen's, need no database.

Examples:

	solve export --table 2v1
	solve export --table 3v3 --from-square 20 -o 3v3.csv.zst
	solve export --table 3v2 -o 3v2.raw
	solve export --sample 100000 -o decisions.parquet
	solve export --rules mehen -o mehen.parquet

The columns of a table:

    position, win      the thrower's chance; bell has a row for every possible score
    best_1, best_2, …  the square to move from with each throw; empty or null for a pass
    hide, guess        in mehen, the odds of choosing 1, 2, … up to the reserve

The columns of a --sample, whose chances are all the thrower's:

    position, throw, win   the question, and the chance before the throw
    moves            every legal move, best first. In CSV each is MOVE=WIN, parted by spaces;
                     otherwise they are a list of move, win, after, from and to
    after, from, to  in CSV, those of each move, parted by semicolons; to may be off
    game             from 1; split by this to set decisions aside for testing

A Parquet file's metadata has rules, table, solver_version, stated_error, and for a sample its seed.`
}

func (e *exportCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	ruleSet, err := c.oneRuleSet("export")
	if err != nil {
		return err
	}
	if c.JSON && e.Format == "" && e.Output == files.Standard {
		e.Format = string(export.JSONL)
	}
	out, err := e.output()
	if err != nil {
		return err
	}
	if err := e.checkFlags(out); err != nil {
		return err
	}
	return kindOf(ruleSet).export(ctx, con, c, e, out)
}

func (e *exportCommand) output() (export.Output, error) {
	writable := cli.Writable{Formats: []string{"csv", "jsonl", "parquet", "raw"}, Packings: []string{"gz", "zst"}}
	format, err := writable.Format(e.Output, e.Format)
	return export.Output{Format: cmp.Or(export.Format(format), export.CSV), Compressed: files.Ending(files.Unzipped(e.Output)) == "zst"}, err
}

func (e *exportCommand) checkFlags(out export.Output) error {
	switch {
	case e.Sample == 0 && e.Seed != nil:
		return badinput.Errorf("--seed is for --sample: a table has no random choice")
	case e.Sample > 0 && out.Format == export.Raw:
		return badinput.Errorf("the raw format holds only tables: write a sample as csv, jsonl or parquet")
	case e.Sample > 0 && e.Table == "" && e.FromSquare != 1:
		return badinput.Errorf("--from-square needs --table, since a sample's games otherwise begin at the start")
	}
	return nil
}

func (s squares) export(ctx context.Context, con *cli.Console, c *Command, e *exportCommand, out export.Output) (err error) {
	rules := s.rules
	table := export.Table{Rules: rules, Mine: rules.Pieces(), Theirs: rules.Pieces(), From: senet.Square(e.FromSquare), Threads: c.Threads}
	if e.Sample == 0 || e.Table != "" {
		if table.Mine, table.Theirs, err = parseTable(rules, e.Table); err != nil {
			return err
		}
	}
	c.WarnOfNoTables(con)
	var done func()
	table.Values, done = solved.Open(ctx, c.DB, rules, c.Threads, evaldb.Options{})
	defer done()
	// The last row is solved last, so an unfinished table is refused before any output.
	if layout := index.For(rules, table.Mine, table.Theirs); !table.Empty() {
		if _, err := table.Values(layout.Position(layout.Occupied(layout.RowsFrom(table.From)-1), 0)); err != nil {
			return err
		}
	} else if e.Sample > 0 {
		return badinput.Errorf("there is nothing to sample: %d pieces do not fit on the squares from %d on", layout.Pieces(), table.From)
	}
	if out.Format == export.Parquet {
		if out.Origin, err = originOf(c.DB, rules, table.Mine, table.Theirs); err != nil {
			return err
		}
	}
	table.Progress = func(_, _ int64) {}
	if e.Output != files.Standard { // a bar would be drawn over the rows
		progress := con.Progress("positions")
		defer progress.Close()
		table.Progress = func(done, total int64) { progress.Update(done, total, "") }
	}
	write := table.Write
	if e.Sample > 0 {
		sample := e.sampleOf(table)
		write, out.Origin.Seed = sample.Write, &sample.Seed
	}
	return files.Output(e.Output, con.Out, func(w io.Writer) error { return write(ctx, w, out) })
}

func (e *exportCommand) sampleOf(t export.Table) export.Sample {
	sample := export.Sample{Rules: t.Rules, Start: t.Draw, Decisions: e.Sample, Seed: e.SeedOr(1), Values: t.Values, Threads: t.Threads, Progress: t.Progress}
	if e.Table == "" {
		sample.Start = func(*rand.Rand) senet.Position { return t.Rules.Start() }
	}
	return sample
}

var tableName = regexp.MustCompile(`^(\d) ?vs?\.? ?(\d)$`)

func parseTable(rules senet.Rules, text string) (mine, theirs int, err error) {
	if text, err = usertext.Tidy("table's name", text); err != nil {
		return 0, 0, err
	}
	match := tableName.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, badinput.Errorf("--table needs the thrower's pieces and the other side's, as in --table 2v1")
	}
	mine, theirs = int(match[1][0]-'0'), int(match[2][0]-'0')
	if min(mine, theirs) < 1 || max(mine, theirs) > rules.Pieces() {
		return 0, 0, badinput.Errorf("there is no table %dv%d: in %s a side has from 1 to %d pieces", mine, theirs, rules.Short(), rules.Pieces())
	}
	return mine, theirs, nil
}

package analyze

import (
	"context"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/opening"
)

type bookCommand struct {
	Output string `short:"o" required:"" placeholder:"FILE" help:"The book to write, for --book."`
	Throws int    `default:"4" min:"0" max:"5" placeholder:"N" help:"Hold every position within this many throws, up to 5; by default 4."`
	Extra  int    `min:"0" max:"500000" placeholder:"N" help:"Add up to this many of the positions that good play reaches most often."`
	Bytes  int    `min:"0" max:"67108864" placeholder:"N" help:"Keep the file within this many bytes, by leaving out the least likely of --extra."`
	Games  int    `min:"0" max:"100000" placeholder:"N" help:"Where no table has a value, also play this many games out for it, which gives it a margin."`
	cli.LimitFlags
	cli.SeedFlag
}

func (bookCommand) Help() string {
	return `The book is exact if the full tables are in the database. Otherwise its values are estimates, from a search 2 throws deep, refined by any rollouts.

Examples:

    analyze book --rules standard,backward --extra 20000 -o backward.book
    analyze book --rules seven --throws 1 --games 200 -o seven.book
    analyze opening --rules seven --book seven.book

With --json there are positions (whose every move has a value), values, exact and network.`
}

func (c *bookCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if err := (cli.Writable{Formats: []string{"book"}}).Check(c.Output); err != nil {
		return err
	}
	rules, ok := shared.Rules.Senet()
	if !ok {
		return badinput.Errorf("mehen needs no book: the whole game is solved in memory")
	}
	options := shared.Options()
	options.NoBook, options.Threads = true, 1 // the positions are valued side by side
	e, err := engine.Open(options)
	if err != nil {
		return err
	}
	defer e.Close()

	var built *opening.Built
	err = files.Write(c.Output, func(w io.Writer) (err error) {
		progress := console.Progress("positions")
		defer progress.Close()
		built, err = opening.Build(ctx, e, opening.Recipe{
			Rules: rules, Throws: c.Throws, Extra: c.Extra, Bytes: c.Bytes, Games: c.Games, Seed: c.SeedOr(defaultSeed),
			Limits: c.Limits(), Threads: shared.Threads, Progress: progress.Update,
		})
		if err == nil {
			_, err = w.Write(built.File)
		}
		return err
	})
	if err != nil {
		return err
	}
	if shared.JSON {
		return console.JSON(built)
	}
	kind := "estimates"
	if built.Exact {
		kind = "exact values"
	}
	_, err = fmt.Fprintf(console.Out, "%s: %s book positions, %s %s, %s bytes\n%s", files.Printable(c.Output),
		humanize.Comma(int64(built.Positions)), humanize.Comma(int64(built.Values)), kind, humanize.Comma(int64(len(built.File))), borrowedLine(built.Network, shared.Rules))
	return err
}

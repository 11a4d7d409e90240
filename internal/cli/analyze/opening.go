package analyze

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/opening"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/record"
)

type openingCommand struct {
	Moves  []string `arg:"" optional:"" sep:"none" help:"The moves from the start, as in 3:1x4 2:10-12."`
	Lines  int      `default:"10" min:"1" max:"100" placeholder:"N" help:"Main lines to list, up to 100; by default 10."`
	Length int      `default:"3" min:"1" max:"12" placeholder:"N" help:"Throws in each, up to 12; by default 3."`
	Output string   `short:"o" placeholder:"FILE" help:"Export the tree to a .json or .csv file, or its chart to an .svg file."`
	Format string   `placeholder:"FORMAT" suggest:"json,csv,svg" help:"json, csv or svg, if the file's name does not say. With no -o the export is printed."`
	Throws int      `default:"2" min:"1" max:"4" placeholder:"N" help:"Throws in the exported tree, up to 4; by default 2."`
	Games  int      `default:"32" min:"0" max:"100000" placeholder:"N" help:"Games to play out after each move that has no exact value, for its margin; by default 32. With 0 it is searched."`
	cli.LimitFlags
	cli.SeedFlag
}

func (openingCommand) Help() string {
	return `Examples:

    analyze opening
    analyze opening 3:1x4 2:10-12
    analyze opening --throws 3 -o tree.csv
    analyze opening -o chart.svg
    analyze opening --rules seven --games 200`
}

func (c *openingCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	format, err := cli.Writable{Formats: []string{"json", "csv", "svg"}, Packings: cli.Gzip}.Format(c.Output, c.Format)
	if err != nil {
		return err
	}
	played, err := record.ParseTurns(shared.Rules.Start(), strings.Join(c.Moves, " "))
	if err != nil {
		return err
	}
	options := opening.Options{Throws: c.Throws, Lines: c.Lines, Length: c.Length, Limits: c.Limits()}
	var write func(*opening.Page, io.Writer) error
	switch {
	case format == "json" || format == "" && shared.JSON:
		write = func(page *opening.Page, w io.Writer) error { return (&cli.Console{Out: w}).JSON(page) }
	case format == "csv":
		write = (*opening.Page).WriteCSV
	case format == "svg":
		write, options.Throws = (*opening.Page).WriteChart, opening.ChartThrows
	case c.Output != "":
		return badinput.Errorf("cannot tell what to export: end the file's name in .json, .csv or .svg, or give one of those to --format")
	default:
		options.Throws = 1
		write = func(page *opening.Page, w io.Writer) error {
			_, err := io.WriteString(w, openingText(played.End(), page, console.Colour())+borrowedLine(page.Network, played.End().Rules()))
			return err
		}
	}

	e, err := engine.Open(shared.Options())
	if err != nil {
		return err
	}
	defer e.Close()
	return files.Output(cmp.Or(c.Output, files.Standard), console.Out, func(w io.Writer) error {
		var done func()
		options.Rollouts, done = gameOptions(console, c.Games, c.SeedFlag, shared.Threads)
		page, err := opening.Walk(ctx, e, played, options)
		if done(); err != nil {
			return err
		}
		return write(page, w)
	})
}

func openingText(state game.State, page *opening.Page, colour bool) string {
	text := analysisText(state, page.Analysis, colour)
	if len(page.Lines) == 0 {
		return text
	}
	rows, exact := []string{"Main lines\tHow often\t" + chanceColumn(state)}, allExact(page.Analysis)
	for _, line := range page.Lines {
		rows = append(rows, fmt.Sprintf("%s\t%9s\t%7s", strings.Join(line.Turns, " "), chancetext.Percent(line.Often, true), percent(line.Value)))
		exact = exact && line.Exact
	}
	text += "\n" + cli.Columns(rows)
	if !exact {
		text += "\n~ marks an estimate. One with ±, its 95% margin, was played out; the others were searched.\n"
	}
	return text
}

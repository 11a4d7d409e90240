package analyze

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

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
	Moves  []string      `arg:"" optional:"" sep:"none" help:"The moves from the start, as in 3:1x4 2:10-12."`
	Lines  int           `default:"10" min:"1" max:"100" placeholder:"N" help:"Main lines to list, up to 100; by default 10."`
	Length int           `default:"3" min:"1" max:"12" placeholder:"N" help:"Throws in each, up to 12; by default 3."`
	Output string        `short:"o" placeholder:"FILE" help:"Export the tree to a .json or .csv file, or its chart to an .svg file."`
	Format string        `placeholder:"FORMAT" suggest:"json,csv,svg" help:"json, csv or svg, if the file's name does not say. With no -o the export is printed."`
	Throws int           `default:"2" min:"1" max:"4" placeholder:"N" help:"Throws in the exported tree, up to 4; by default 2."`
	Games  *int          `min:"0" max:"100000" placeholder:"N" help:"Games to play out after each move that has no exact value, up to 100000. By default up to 32, as fit in a second or two. With 0 it is only searched."`
	Time   time.Duration `min:"1ns" max:"24h" placeholder:"1m" help:"Go on playing the moves out for this long, up to 24h. With --games 0, the time for each position's search."`
	Depth  int           `min:"1" max:"20" placeholder:"D" help:"Search each position that has no exact value this many throws ahead, up to 20."`
	cli.SeedFlag
}

func (openingCommand) Help() string {
	return `Where no table or book has the moves, they are ranked at once by a search. --games or --time refines that by playing them out, and Ctrl-C shows how far it has come.

Examples:

    analyze opening
    analyze opening 3:1x4 2:10-12
    analyze opening --throws 3 -o tree.csv
    analyze opening -o chart.svg
    analyze opening --rules jequier,pieces=4 --time 10s

The JSON is the object of analyze --json, with a reason for each move, and:

    played   the turns that led to the position
    games    how many were played out after each of its moves, if any
    next     for each turn, such as "3:1x4", the object of the position after it
    lines    each with turns, often, after, exact, source, and win for the side that begins it

The CSV has a row for each move of the tree:

    line                               the turns from the start, this one included
    position, throw, move, after       the move
    win, loss, margin, exact, source   its value for the side to throw in position
    often, reason                      the share of games in which best play makes it; what it does
    from, to                           its squares; to may be off, and a pass has neither`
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
	options := opening.Options{Throws: c.Throws, Lines: c.Lines, Length: c.Length, Limits: engine.Limits{Depth: c.Depth}}
	games := effort{games: c.Games, time: c.Time, most: 100_000, usual: opening.Briefly}
	switch {
	case c.Games == nil:
		options.Further, options.Fewest = c.Time > 0, opening.FewestGames
	case *c.Games == 0:
		options.Limits.Time = c.Time
	default:
		options.Further = true
	}
	interrupted := console.Err // where the moves are shown, if their rollouts are cut short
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
		options.Throws, interrupted = 1, console.Out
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
	if options.Further {
		if err := firstLook(ctx, console, e, played.End(), options.Limits); err != nil {
			return err
		}
	}
	var partial *opening.Page
	err = files.Output(cmp.Or(c.Output, files.Standard), console.Out, func(w io.Writer) error {
		rollouts, done := gameOptions(console, 0, c.SeedFlag, shared.Threads)
		options.Rollouts = games.apply(rollouts)
		page, err := opening.Walk(ctx, e, played, options)
		if done(); err != nil {
			partial = page
			return err
		}
		return write(page, w)
	})
	if partial != nil {
		fmt.Fprint(interrupted, openingText(played.End(), partial, false))
	}
	return err
}

// firstLook shows the moves' estimates as progress, while they are being played out.
func firstLook(ctx context.Context, console *cli.Console, e *engine.Engine, state game.State, limits engine.Limits) error {
	analysis, err := e.Examine(ctx, state, limits)
	if err == nil && !allExact(analysis) {
		fmt.Fprintf(console.Err, "A first look, while the moves are played out:\n\n%s\n", movesText(state, analysis))
	}
	return err
}

func openingText(state game.State, page *opening.Page, colour bool) string {
	text := analysisText(state, page.Analysis, colour)
	if page.Games > 0 {
		text += fmt.Sprintf("Each move was played out in %s games.\n", humanize.Comma(int64(page.Games)))
	}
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
		text += "\n~ marks an estimate. One with ±, its 95% margin, was played out; the others were searched.\nTo refine the first moves, give --time or --games.\n"
	}
	return text
}

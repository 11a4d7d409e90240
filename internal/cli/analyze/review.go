package analyze

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

type reviewCommand struct {
	Files   []string `arg:"" name:"file" sep:"none" help:"Game records, as text or CSV sheets; - is standard input."`
	Game    int      `min:"1" max:"1000000000" placeholder:"N" help:"Only the Nth game of each file."`
	Summary bool     `help:"Leave out the table of moves."`
	Totals  bool     `help:"Sum the games by player: loss, luck, the kinds of mistake, and the loss over time."`
	Output  string   `short:"o" placeholder:"FILE" help:"Write an HTML page with graphs, or a sheet if the name ends in .csv. With --totals, .svg gives the charts alone."`
	cli.LimitFlags
}

func (reviewCommand) Help() string {
	return `A record is the turns in order, each a throw and a move: 2:9-11 2:10-12 3:1x4 4:pass. A sheet has columns headed Throw and Move.

A record's Rules tag comes before --rules. Where there is no exact value, each position is searched 2 throws deep.

Examples:

    analyze review game.txt
    analyze review game.txt -o game.html
    analyze review club.txt --game 3 --depth 4
    analyze review games/*.txt --totals
    echo "2:9-11 2:10-12 2:11-13" | analyze review - --json`
}

func (c *reviewCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if slices.ContainsFunc(c.Files, func(path string) bool { return sameFile(path, c.Output) }) {
		return badinput.Errorf("-o %s would overwrite the record: give the review another name", c.Output)
	}
	r := reviewer{
		reviewCommand: c, console: console, shared: shared,
		games: cli.GameFiles{Paths: c.Files, Stdin: console.In, Rules: shared.Rules, Only: c.Game},
	}
	write, options := r.writeReviews, shared.grading()
	if c.Totals {
		write, options.Threads = r.writeTotals, 1 // the games are graded side by side
	}
	r.engines = engines.NewPool(options, engines.ForFiles)
	defer r.engines.Close()
	if err := write(ctx); err != nil && !errors.Is(err, errNothingWhole) {
		r.fail(err)
	}
	return r.fault
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// reviewer is one run of the command.
type reviewer struct {
	*reviewCommand
	console *cli.Console
	shared  *Command
	games   cli.GameFiles
	engines *engines.Pool

	graded   int
	badFiles int   // that could not be read to the end
	fault    error // the last; those before it have been reported
}

// errNothingWhole keeps the file of -o as it was. The faults behind it have their own lines.
var errNothingWhole = errors.New("no file gave a game and was read to its end")

// take counts a game, or notes its fault and reports false.
func (r *reviewer) take(g cli.FiledGame) bool {
	if g.Err == nil {
		r.graded++
		return true
	}
	if r.fail(g.Err); g.EndsFile() {
		r.badFiles++
	}
	return false
}

func (r *reviewer) fail(err error) {
	if r.fault != nil {
		r.console.Warnf("%v", r.fault)
	}
	r.fault = err
}

// output writes the file of -o, whole or not at all. fill must grade the games.
func (r *reviewer) output(format string, fill func(io.Writer) error) error {
	return r.console.Output(r.Output, format, func(w io.Writer) error {
		if err := fill(w); err != nil || r.graded > 0 && r.badFiles < len(r.Files) {
			return err
		}
		return errNothingWhole
	})
}

// writeReviews grades the games one by one, and prints each as it is done.
func (r *reviewer) writeReviews(ctx context.Context) error {
	var stopped error // why the reviews ended early
	reviews := func(yield func(*review.Review) bool) {
		for g := range r.games.All(ctx) {
			if !r.take(g) {
				continue
			}
			var graded *review.Review
			if graded, stopped = r.grade(ctx, g); stopped != nil || !yield(graded) {
				return
			}
		}
		stopped = ctx.Err()
	}
	if r.Output == "" {
		reviews(func(*review.Review) bool { return true })
		return stopped
	}
	format, write := "html", review.WriteHTML
	if files.Ending(files.Unzipped(r.Output)) == "csv" {
		format, write = "csv", review.WriteCSV
	}
	return r.output(format, func(w io.Writer) error {
		if err := write(w, reviews); err != nil {
			return err
		}
		return stopped
	})
}

// review grades a game under its own rules. It is safe for concurrent use.
func (r *reviewer) review(ctx context.Context, played *record.Record) (*review.Review, error) {
	return engines.Use(r.engines, played.Start.Rules(), func(e *engine.Engine) (*review.Review, error) {
		return review.Game(ctx, e, played, r.Limits())
	})
}

func (r *reviewer) grade(ctx context.Context, g cli.FiledGame) (*review.Review, error) {
	graded, err := r.review(ctx, g.Record)
	if err != nil {
		return nil, err
	}
	if graded.Number = g.Number; len(r.Files) > 1 {
		graded.File = files.Name(g.Path)
	}
	return graded, r.print(graded)
}

func (r *reviewer) print(graded *review.Review) error {
	out := r.console.Out
	switch {
	case r.Output == files.Standard:
		return nil
	case r.shared.JSON:
		return r.console.JSON(graded)
	case r.graded > 1:
		fmt.Fprintln(out)
	}
	if r.Summary || r.Output != "" {
		return graded.WriteSummary(out, r.console.Colour())
	}
	return graded.WriteText(out, r.console.Colour())
}

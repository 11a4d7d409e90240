package analyze

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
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
	Output  string   `short:"o" placeholder:"FILE" help:"Write an HTML page with graphs, or what the name ends in: .csv, .jsonl or .txt. With --totals, .svg gives the charts alone."`
	cli.LimitFlags
}

func (reviewCommand) Help() string {
	return `A record is the turns in order, each a throw and a move: 2:9-11 2:10-12 3:1x4 4:pass. A sheet has columns headed Throw and Move.

A record's Rules tag comes before --rules. Where there is no exact value, each move is searched until its loss settles.

Examples:

    analyze review game.txt
    analyze review game.txt -o game.html
    analyze review club.txt --game 3 --depth 4
    analyze review games/*.txt --totals
    echo "2:9-11 2:10-12 2:11-13" | analyze review - --json

With --json, an object for each game. Chances and losses are fractions of a win.

    game, file, rules, start, date   its place, and what its tags say
    result, resigned   the winning side or draw, if it is over; the side that gave up
    exact, network     whether every figure is exact; "general" if that network gave the others
    first_win          the chance of cones, or of the lion, at the start
    verdict            sentences on where it was lost, whose wording may change
    sides              two of side, player, loss, luck, random_loss, choices, doubtful,
                       errors, blunders and rating
    moves              for each turn:
      side, throw, move, best      in mehen the throw is 0, and a move is a turn such as 3?2
      loss, luck, exact, mark      the thrower's; a sound move has no mark
      guess_loss, guess_mark       in mehen, the same for the side that guessed
      position, win, first_win     the thrower's chance before the turn, and the first side's after
      reason, best_reason          what the move played does, and the best

With --totals, an object for each player instead:

    player, games, wins, draws, unfinished, rating, exact, network
    loss, margin, luck, luck_margin   means for a game, with 95% margins; one game has the margin 1
    rules      absent if the games were under several
    mistakes   dearest first: kind, and its loss and times a game
    periods    games, loss, margin, and first_date and last_date, or first_game and last_game
    undated    the games that are in no period

A .csv file has a row for each move, and can be reviewed in its turn. Its throw, from, to, best_from and best_to spell out the columns played and best. With --totals it has a row for each player.`
}

func (c *reviewCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if slices.ContainsFunc(c.Files, func(path string) bool { return sameFile(path, c.Output) }) {
		return badinput.Errorf("-o %s would overwrite the record: give the review another name", c.Output)
	}
	format, err := c.format()
	if err != nil {
		return err
	}
	r := reviewer{
		reviewCommand: c, console: console, shared: shared, format: format,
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

// format returns that of the file of -o, or "" if its name does not say.
func (c *reviewCommand) format() (string, error) {
	writable := cli.Writable{Formats: []string{"html", "csv", "jsonl", "txt"}, Packings: cli.Gzip}
	if c.Totals {
		writable.Formats = append(writable.Formats, "svg")
	}
	return writable.Format(c.Output, "")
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
	format  string // of the file of -o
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
func (r *reviewer) output(fill func(io.Writer) error) error {
	return files.Output(r.Output, r.console.Out, func(w io.Writer) error {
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
	return r.output(func(w io.Writer) error {
		if err := r.writeFile(w, reviews); err != nil {
			return err
		}
		return stopped
	})
}

func (r *reviewer) writeFile(w io.Writer, reviews iter.Seq[*review.Review]) error {
	switch r.format {
	case "csv":
		return review.WriteCSV(w, reviews)
	case "jsonl", "txt":
		for graded := range reviews {
			if err := r.show(&cli.Console{Out: w}, graded, r.format == "jsonl", r.Summary); err != nil {
				return err
			}
		}
		return nil
	}
	return review.WriteHTML(w, reviews)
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
	if r.Output == files.Standard {
		return nil
	}
	return r.show(r.console, graded, r.shared.JSON, r.Summary || r.Output != "")
}

func (r *reviewer) show(console *cli.Console, graded *review.Review, json, summary bool) error {
	switch {
	case json:
		return console.JSON(graded)
	case r.graded > 1:
		fmt.Fprintln(console.Out)
	}
	if summary {
		return graded.WriteSummary(console.Out, console.Colour())
	}
	return graded.WriteText(console.Out, console.Colour())
}

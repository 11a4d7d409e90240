package analyze

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/record"
	"github.com/senet/senet/internal/review"
)

type reviewCommand struct {
	File    string `arg:"" help:"Game records, as text or a CSV sheet; - is standard input."`
	Game    int    `min:"1" max:"1000000000" placeholder:"N" help:"Only the Nth game of the file."`
	Summary bool   `help:"Leave out the table of moves."`
	Output  string `short:"o" placeholder:"FILE" help:"Write an HTML page with the graph and the worst moves, or a sheet if the name ends in .csv."`
	cli.LimitFlags
}

func (reviewCommand) Help() string {
	return `A record is the turns in order, each a throw and a move: 2:9-11 2:10-12 3:1x4 4:pass. A sheet has columns headed Throw and Move.

A record's Rules tag comes before --rules. Where there is no exact value, each position is searched 2 throws deep.

Examples:

    analyze review game.txt
    analyze review game.txt -o game.html
    analyze review club.txt --game 3 --depth 4
    echo "2:9-11 2:10-12 2:11-13" | analyze review - --json`
}

func (c *reviewCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if sameFile(c.File, c.Output) {
		return notation.Errorf("-o %s would overwrite the record: give the review another name", c.Output)
	}
	input, err := files.Open(c.File, console.In)
	if err != nil {
		return err
	}
	defer input.Close()
	defer context.AfterFunc(ctx, func() { input.Close() })() // so that Ctrl-C ends a long search for a game
	r := reviewer{reviewCommand: c, console: console, shared: shared}
	defer r.closeEngine()
	reviews := r.reviews(ctx, input)

	if c.Output == "" {
		reviews(func(*review.Review) bool { return true }) // each is printed as it is made
		return r.err
	}
	write := review.WriteHTML
	if strings.EqualFold(filepath.Ext(c.Output), ".csv") {
		write = review.WriteCSV
	}
	err = files.Output(c.Output, console.Out, func(w io.Writer) error {
		if err := write(w, reviews); err != nil || r.graded > 0 && !r.broken {
			return err
		}
		return r.err
	})
	if err != nil {
		return err
	}
	return r.err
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
	engine  *engine.Engine // for the rules of the last game

	graded int
	err    error // the last fault; those before it have been reported
	broken bool  // by a fault that is not one game's
}

// reviews grades the games and prints each as it yields it. A bad game is passed over.
func (r *reviewer) reviews(ctx context.Context, input io.Reader) iter.Seq[*review.Review] {
	return func(yield func(*review.Review) bool) {
		number := 0
		for played, err := range record.Read(input, r.shared.Rules) {
			if ctx.Err() != nil {
				r.fail(ctx.Err())
				r.broken = true
				return
			}
			r.broken = err != nil && !errors.As(err, new(record.GameError))
			if number++; number < r.Game && !r.broken {
				continue
			}
			if err != nil {
				r.fail(fmt.Errorf("%s: %w", files.Name(r.File), err))
			} else if graded, err := r.grade(ctx, played, number); err != nil {
				r.fail(err)
				r.broken = true
			} else if !yield(graded) {
				return
			}
			if r.broken || number == r.Game {
				return
			}
		}
		if number < r.Game {
			r.fail(notation.Errorf("%s has no game %d: its last is game %d", files.Name(r.File), r.Game, number))
		}
	}
}

func (r *reviewer) fail(err error) {
	if r.err != nil {
		r.console.Warnf("%v", r.err)
	}
	r.err = err
}

func (r *reviewer) grade(ctx context.Context, played *record.Record, number int) (*review.Review, error) {
	if err := r.openEngine(played.Start.Rules()); err != nil {
		return nil, err
	}
	graded, err := review.Game(ctx, r.engine, played, r.Limits())
	if err != nil {
		return nil, err
	}
	graded.Number = number
	r.graded++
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

func (r *reviewer) openEngine(rules game.Rules) (err error) {
	if r.engine == nil || r.engine.Rules() != rules {
		r.closeEngine()
		options := r.shared.Options()
		options.Rules = rules
		r.engine, err = engine.Open(options)
	}
	return err
}

func (r *reviewer) closeEngine() {
	if r.engine != nil {
		r.engine.Close()
	}
}

package analyze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/record"
)

type matchCommand struct {
	First   string        `arg:"" name:"player" help:"random, easy, medium, positional, hard, perfect, greedy, a network file, which plays as hard with no table or book, or exec:COMMAND for a program that answers best lines."`
	Second  string        `arg:"" name:"opponent" help:"The same."`
	Games   int           `default:"1000" min:"1" max:"100000000" placeholder:"N" help:"Games to play, up to 100,000,000; by default 1000."`
	Start   string        `default:"start" placeholder:"POSITION" help:"Begin each game here."`
	Output  string        `short:"o" placeholder:"FILE" help:"Save the games as records. With -, they go to standard output and the result to standard error."`
	Depth   int           `min:"1" max:"20" placeholder:"D" help:"Give hard a full search this many throws deep in place of its own; 1 is the network alone."`
	Patient bool          `help:"Have hard and networks go by the true chances alone, and press no lead."`
	Timeout time.Duration `default:"10s" min:"1ms" max:"1h" placeholder:"10s" help:"How long an exec: player may take over a reply, up to 1h."`
	cli.NoiseFlag
	cli.SeedFlag
}

func (matchCommand) Help() string {
	return `The games come in pairs on the same throws, with the sides swapped. --noise applies to the first player. A match that is cut short keeps its finished games, and prints their result as partial.

Examples:

    analyze match hard random --games 10000
    analyze match hard perfect --no-tables
    analyze match mine.net perfect --depth 1 --patient
    analyze match "exec:senet engine --level medium" hard
    analyze match hard medium --noise 0.3 -o games.txt

With --json:

    rules, players, seed, games   what was played
    partial, planned_games        true and the number asked for, if it was cut short
    paired                        whether each two games shared their throws
    network                       "general", if a player used that one
    win, margin                   the first player's share, with a draw as half
    opener_win, opener_margin     the same for the cones or the lion, whoever played them
    draws, stopped                numbers of games; one is stopped after 10,000 throws
    points_lost                   each player's loss in its own games, in points
    graded                        the share of choices that the tables hold, and points_lost covers
    moves                         the mean of a game, both sides together, without lost throws
    fewest_moves, most_moves      in any one game
    swaps, water, lost_throws     means too; swaps counts captures and bumps
    moves_margin, swaps_margin, water_margin, lost_throws_margin, points_lost_margin
                                  95% margins, where the games give one`
}

func (c *matchCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if err := (cli.Writable{Formats: []string{"txt"}, Packings: cli.Gzip}).Check(c.Output); err != nil {
		return err
	}
	start, err := shared.Rules.ParsePosition(c.Start)
	if err != nil {
		return fmt.Errorf("--start: %w", err)
	}
	if start.Step() == game.Over {
		return fmt.Errorf("--start: %w", game.ErrOver)
	}
	threads := shared.Threads
	shared.Threads = 1 // for each search, since the games run side by side
	referee, err := engine.Open(shared.grading())
	if err != nil {
		return err
	}
	defer referee.Close()
	players := roster{options: shared.Options(), referee: referee, timeout: c.Timeout}
	defer players.close()

	duel := match.Duel{Start: start, Referee: referee}
	limits := engine.Limits{Depth: c.Depth}
	if duel.Players[0], err = players.player(c.First, engine.Player{Noise: c.Noise, Limits: limits, Patient: c.Patient}); err != nil {
		return err
	}
	if duel.Players[1], err = players.player(c.Second, engine.Player{Limits: limits, Patient: c.Patient}); err != nil {
		return err
	}

	result, err := c.play(ctx, console, duel, threads)
	if result == nil || errors.Is(err, syscall.EPIPE) { // a reader that has gone wants no score
		return err
	}
	return cmp.Or(err, c.print(console, result, shared.JSON))
}

func (c *matchCommand) print(console *cli.Console, result *match.Result, json bool) error {
	if c.Output == files.Standard { // the records have that stream to themselves
		console = &cli.Console{Out: console.Err}
	}
	if json {
		return console.JSON(result)
	}
	_, err := io.WriteString(console.Out, matchText(result))
	return err
}

// play saves the games that were finished, and returns their result, even with an error.
func (c *matchCommand) play(ctx context.Context, console *cli.Console, duel match.Duel, threads int) (result *match.Result, err error) {
	options, done := gameOptions(console, c.Games, c.SeedFlag, threads)
	defer done()
	if c.Output == "" {
		return duel.Play(ctx, options)
	}
	unsaved := files.Output(c.Output, console.Out, func(w io.Writer) error {
		duel.Save = func(r *record.Record) error {
			_, err := io.WriteString(w, r.String())
			return err
		}
		if result, err = duel.Play(ctx, options); result == nil {
			return err
		}
		return nil // if the error was w's own, w gives it again
	})
	return result, cmp.Or(unsaved, err)
}

// gameOptions starts a report of progress, which done ends.
func gameOptions(console *cli.Console, games int, seed cli.SeedFlag, threads int) (options match.Options, done func()) {
	progress := console.Progress("games")
	return match.Options{
		Games: games, Seed: seed.SeedOr(defaultSeed), Threads: threads,
		Progress: func(done, total int) { progress.Update(int64(done), int64(total), "") },
	}, progress.Close
}

func matchText(r *match.Result) string {
	first, second := files.Printable(r.Players[0]), files.Printable(r.Players[1])
	games := humanize.Comma(int64(r.Games))
	if r.Partial {
		games = fmt.Sprintf("a partial result, from %s of %s", games, humanize.Comma(int64(r.PlannedGames)))
	}
	title := fmt.Sprintf("%s against %s under %s: %s games, seed %d\n\n", first, second, r.Rules.Short(), games, r.Seed)
	mean := func(label string, digits int, mean, margin float64) string {
		row := fmt.Sprintf("%s\t%.*f", label, digits, mean)
		if margin > 0 {
			row += fmt.Sprintf(" ± %.*f", digits, margin)
		}
		return row
	}
	lostThrows := mean("Lost throws", 1, r.LostThrows, r.LostThrowsMargin)
	rows := []string{
		fmt.Sprintf("Share of %s\t%.2f%% ± %.2f (95%% margin)", first, 100*r.Win, 100*r.Margin),
		fmt.Sprintf("Share of the %s\t%.2f%% ± %.2f", r.Rules.SideName(game.First), 100*r.OpenerWin, 100*r.OpenerMargin),
		mean("Moves a game", 1, r.Moves, r.MovesMargin) + fmt.Sprintf(" (%d to %d)", r.FewestMoves, r.MostMoves),
	}
	if board, sticks := r.Rules.Senet(); sticks {
		hits := "Swaps"
		if board.Captures() {
			hits = "Captures"
		}
		rows = append(rows, lostThrows, mean(hits, 1, r.Swaps, r.SwapsMargin))
		if board.HasWater() {
			rows = append(rows, mean("Falls in the water", 2, r.Water, r.WaterMargin))
		}
	}
	if r.Rules.HasDraws() {
		rows = append(rows, fmt.Sprintf("Draws\t%d, counted as half", r.Draws))
	}
	if r.Stopped > 0 {
		rows = append(rows, fmt.Sprintf("Stopped at %d throws\t%d, counted as half", match.MaxTurns, r.Stopped))
	}
	for i, points := range r.PointsLost {
		label := [...]string{first, second}[i]
		rows = append(rows, mean("Loss of "+label, 2, points, r.PointsLostMargin[i]))
	}
	return title + cli.Columns(rows) + matchNotes(r) + borrowedLine(r.Network, r.Rules)
}

func matchNotes(r *match.Result) (notes string) {
	if r.PointsLost != nil {
		notes += "\nEach loss is the player's loss in its own games, in points a game.\n"
		if r.Graded < 1 {
			notes += "It covers only the " + chancetext.Percent(r.Graded, true) + " of choices that the tables hold.\n"
		}
	}
	if !r.Paired {
		notes += "\nThe two play alike, so every game had throws of its own.\n"
	}
	return notes
}

package analyze

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/figure"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/match"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/record"
)

type matchCommand struct {
	First  string `arg:"" name:"player" help:"random, easy, medium, positional, hard, perfect, greedy, or a network file, which plays as hard."`
	Second string `arg:"" name:"opponent" help:"The same."`
	Games  int    `default:"1000" min:"1" max:"100000000" placeholder:"N" help:"Games to play, up to 100,000,000; by default 1000."`
	Start  string `default:"start" placeholder:"POSITION" help:"Begin each game here."`
	Output string `short:"o" placeholder:"FILE" help:"Save the games as records. With -, they go to standard output and the result to standard error."`
	Depth  int    `min:"1" max:"20" placeholder:"D" help:"Give hard a full search this many throws deep in place of its own; 1 is the network alone."`
	cli.NoiseFlag
	cli.SeedFlag
}

func (matchCommand) Help() string {
	return `The games come in pairs on the same sticks, with the sides swapped. --noise applies to the first player.

Examples:

    analyze match hard random --games 10000
    analyze match mine.net hard --depth 1
    analyze match hard medium --noise 0.3 -o games.txt`
}

func (c *matchCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	start, err := shared.Rules.ParsePosition(c.Start)
	if err != nil {
		return fmt.Errorf("--start: %w", err)
	}
	if start.Step() == game.Over {
		return fmt.Errorf("--start: %w", game.ErrOver)
	}
	if c.Noise > 0 && strings.EqualFold(c.First, match.Greedy.Name) {
		return notation.Errorf("--noise is for a level or a network, and the first player is greedy")
	}
	options := shared.Options()
	options.Threads = 1 // the games run side by side
	e, err := engine.Open(options)
	if err != nil {
		return err
	}
	defer e.Close()

	duel := match.Duel{Start: start, Referee: e}
	noise := [2]float64{c.Noise, 0}
	for i, name := range [2]string{c.First, c.Second} {
		player := engine.Player{Noise: noise[i], Limits: engine.Limits{Depth: c.Depth}}
		switch player.Level, err = engine.ParseLevel(name); {
		case err == nil:
			duel.Players[i] = match.Computer(string(player.Level), e, player)
		case strings.EqualFold(name, match.Greedy.Name):
			duel.Players[i] = match.Greedy
		default:
			own, err := openNetwork(name, options)
			if err != nil {
				return err
			}
			defer own.Close()
			player.Level = engine.Hard
			duel.Players[i] = match.Computer(name, own, player)
		}
	}

	result, err := c.play(ctx, console, duel, shared.Threads)
	if err != nil {
		return err
	}
	if c.Output == files.Standard { // the records have that stream to themselves
		console = &cli.Console{Out: console.Err}
	}
	if shared.JSON {
		return console.JSON(result)
	}
	_, err = io.WriteString(console.Out, matchText(result))
	return err
}

func openNetwork(path string, options engine.Options) (*engine.Engine, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, notation.Errorf("the player %s is neither a network file nor a level, which are %s",
			notation.Quote(path), notation.List(append(engine.Levels(), engine.Level(match.Greedy.Name))))
	}
	options.Net = path
	return engine.Open(options)
}

func (c *matchCommand) play(ctx context.Context, console *cli.Console, duel match.Duel, threads int) (result *match.Result, err error) {
	options, done := gameOptions(console, c.Games, c.SeedFlag, threads)
	defer done()
	if c.Output == "" {
		return duel.Play(ctx, options)
	}
	err = files.Output(c.Output, console.Out, func(w io.Writer) error {
		duel.Save = func(r *record.Record) error {
			_, err := io.WriteString(w, r.String())
			return err
		}
		result, err = duel.Play(ctx, options)
		return err
	})
	return result, err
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
	title := fmt.Sprintf("%s against %s under %s: %s games, seed %d\n\n", first, second, r.Rules, humanize.Comma(int64(r.Games)), r.Seed)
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
	switch _, sticks := r.Rules.Senet(); {
	case hasDraws(r.Rules):
		rows = append(rows, lostThrows, mean("Captures", 1, r.Swaps, r.SwapsMargin), fmt.Sprintf("Draws\t%d, counted as half", r.Draws))
	case sticks:
		rows = append(rows, lostThrows, mean("Swaps", 1, r.Swaps, r.SwapsMargin), mean("Falls in the water", 2, r.Water, r.WaterMargin))
	}
	if r.Stopped > 0 {
		rows = append(rows, fmt.Sprintf("Stopped at %d throws\t%d, counted as half", match.MaxTurns, r.Stopped))
	}
	if r.PointsLost != nil {
		row := fmt.Sprintf("Points lost a game\t%s %.2f, %s %.2f", first, r.PointsLost[0], second, r.PointsLost[1])
		if r.Graded < 1 {
			row += ", in only the " + figure.Percent(r.Graded, true) + " of choices that the tables hold"
		}
		rows = append(rows, row)
	}
	return title + cli.Columns(rows)
}

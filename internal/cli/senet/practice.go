package senet

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/cli/terminal"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/study/practice"
	"github.com/senet/senet/internal/text/record"
)

// freshPuzzles is how many are posed unless --count says.
const freshPuzzles = 10

type practiceCommand struct {
	Files  []string `arg:"" optional:"" name:"file" help:"Game records whose mistakes to try again."`
	Mine   bool     `help:"Take the games that 'senet play' has saved, newest first."`
	Player string   `placeholder:"NAME" help:"Only the mistakes of this player, or side; by default all but the computer's."`
	Count  int      `min:"1" max:"1000000" placeholder:"N" help:"Stop after this many positions; by default 10, or every mistake of the games."`
	cli.JSONFlag
	cli.SeedFlag
	cli.EngineFlags
}

func (*practiceCommand) Help() string {
	return `With no games, the positions are ones in which the natural move is wrong. You choose, and then see the cost and the reason.
--json asks nothing, and writes each position with its answers.

Examples:

  senet practice
  senet practice --rules kendall --count 20
  senet practice --mine
  senet practice club.txt --player Ann

With --json:

  rules, position, side, throw   the question; in mehen the throw is hide or guess
  file, game, number             for a mistake, its file, game and move
  network                        "general", if that one gave the estimates
  answers                        best first: move, win, loss, exact and verdict (sentences whose
                                 wording may change), and any mark, reason, natural or played`
}

func (c *practiceCommand) Run(ctx context.Context, console *cli.Console) (err error) {
	if c.Mine {
		saved, err := terminal.SavedGames()
		if err != nil {
			return err
		}
		c.Files = append(c.Files, saved...)
	}
	source := c.mistakes
	switch {
	case len(c.Files) == 0 && c.Player != "":
		return badinput.Errorf("--player chooses among the mistakes of games: name their files, or give --mine")
	case len(c.Files) == 0:
		source = c.fresh
	case slices.Contains(c.Files, files.Standard) && !c.JSON:
		return badinput.Errorf("standard input is for your answers: give the games in a file")
	}

	var failed error
	puzzles := func(yield func(*practice.Puzzle) bool) {
		posed := 0
		failed = source(ctx, console, func(p *practice.Puzzle) bool {
			posed++
			return yield(p) && posed != c.Count
		})
	}
	if c.JSON {
		puzzles(func(p *practice.Puzzle) bool {
			err = console.JSON(p)
			return err == nil
		})
	} else {
		err = terminal.Practise(console, puzzles)
	}
	return cmp.Or(err, failed)
}

func (c *practiceCommand) fresh(ctx context.Context, _ *cli.Console, yield func(*practice.Puzzle) bool) error {
	e, err := engine.Open(c.Options())
	if err != nil {
		return err
	}
	defer e.Close()
	seed := c.SeedOr(rand.Uint64())
	for number := range cmp.Or(c.Count, freshPuzzles) {
		if p, err := practice.Find(ctx, e, seed, number); err != nil || !yield(p) {
			return err
		}
	}
	return nil
}

// mistakes yields those of each game in turn. It passes over a bad game, and returns the last such fault.
func (c *practiceCommand) mistakes(ctx context.Context, console *cli.Console, yield func(*practice.Puzzle) bool) (fault error) {
	pool := engines.NewPool(c.Options(), engines.ForFiles)
	defer pool.Close()
	games, posed := 0, 0
	for g := range (cli.GameFiles{Paths: c.Files, Stdin: console.In, Rules: c.Rules}).All(ctx) {
		if g.Err != nil {
			if fault != nil {
				console.Warnf("%v", fault)
			}
			fault = g.Err
			continue
		}
		sides := c.sidesIn(g.Record)
		if len(sides) == 0 {
			continue
		}
		games++
		puzzles, err := engines.Use(pool, g.Start.Rules(), func(e *engine.Engine) ([]*practice.Puzzle, error) {
			return practice.Mistakes(ctx, e, g.Record, engine.Limits{})
		})
		if err != nil {
			return err
		}
		for _, p := range puzzles {
			if !slices.Contains(sides, p.State.Actor()) {
				continue
			}
			p.File, p.Game = files.Name(g.Path), g.Number
			if posed++; !yield(p) {
				return fault
			}
		}
	}
	switch {
	case fault != nil || ctx.Err() != nil || posed > 0:
	case games == 0 && c.Player != "":
		return badinput.Errorf("no game has a player or a side called %s", usertext.Quote(c.Player))
	default:
		console.Warnf("these games hold no mistake to practise")
	}
	return cmp.Or(ctx.Err(), fault)
}

// sidesIn returns those whose mistakes are wanted.
func (c *practiceCommand) sidesIn(played *record.Record) (sides []game.Side) {
	player := record.NameKey(c.Player)
	for _, side := range []game.Side{game.First, game.Second} {
		sideName, name := played.Start.Rules().SideName(side), played.Players[side]
		wanted := player == sideName || player == record.NameKey(name)
		if player == "" {
			wanted = !terminal.IsComputer(name) && !strings.EqualFold(played.Tag("Computer"), sideName)
		}
		if wanted {
			sides = append(sides, side)
		}
	}
	return sides
}

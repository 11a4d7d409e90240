package senet

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/cli/terminal"
)

type playCommand struct {
	Level      engine.Level `xor:"level" placeholder:"LEVEL" help:"The computer's level: random, easy, medium, positional, hard (the default) or perfect."`
	Side       string       `xor:"side" placeholder:"SIDE" suggest:"cones,spools,lion,lioness" help:"The side that you play; by default the one to throw or hide."`
	TwoPlayers bool         `xor:"level,side" help:"Play against a second person."`
	OwnSticks  bool         `help:"Type every throw of the sticks or the die, to follow a game on a real board."`
	Name       []string     `sep:"none" placeholder:"NAME" help:"Your name, for the saved game. With --two-players, give it twice, the first side's first."`
	Advise     bool         `help:"Rank the moves before each choice, as hint does."`
	Warn       bool         `help:"Ask before playing a blunder."`
	From       string       `xor:"start" placeholder:"POSITION" help:"Begin at this position."`
	Resume     string       `xor:"start" placeholder:"FILE" help:"Go on with a saved game or any record; last is the newest saved without --save."`
	Save       string       `placeholder:"FILE" help:"Keep the game in this new file, and not in your data directory."`
	cli.NoiseFlag
	cli.LimitFlags
	cli.SeedFlag
	cli.EngineFlags
}

func (*playCommand) Help() string {
	return `The game is saved before every prompt. There, type help for the commands.

Examples:

  senet play --level easy --warn
  senet play --rules mehen --side lioness
  senet play --two-players --own-sticks --advise --save friday.txt
  senet play --resume last`
}

func (c *playCommand) Run(ctx context.Context, console *cli.Console) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if err := c.setUp(g); err != nil {
		return err
	}
	c.Rules = g.Rules()
	e, err := engine.Open(c.Options())
	if err != nil {
		return err
	}
	defer e.Close()
	return terminal.Play(ctx, console, e, g, terminal.Options{Limits: c.Limits(), Warn: c.Warn, Advise: c.Advise})
}

func (c *playCommand) game() (*terminal.Game, error) {
	if c.Resume == "" {
		start, err := c.Rules.ParsePosition(cmp.Or(c.From, "start"))
		if err != nil {
			return nil, fmt.Errorf("--from: %w", err)
		}
		return terminal.NewGame(start, rand.Uint64()), nil
	}
	g, err := terminal.Resume(c.Resume, c.Rules, rand.Uint64())
	if err == nil && c.Rules != (game.Rules{}) && c.Rules != g.Rules() {
		return nil, badinput.Errorf("the saved game is under the rules %s, not %s: leave out --rules", g.Rules().Short(), c.Rules.Short())
	}
	return g, err
}

// setUp lets the flags that were given overrule a saved game's tags, or the defaults.
func (c *playCommand) setUp(g *terminal.Game) (err error) {
	g.TwoPlayers = c.TwoPlayers || g.TwoPlayers && c.Level == "" && c.Side == ""
	g.Computer.Level = cmp.Or(c.Level, g.Computer.Level)
	g.Computer.Noise = cmp.Or(c.Noise, g.Computer.Noise)
	g.OwnSticks = c.OwnSticks || g.OwnSticks
	g.Seed = c.SeedOr(g.Seed)
	if g.OwnSticks && !g.Rules().HasSticks() {
		return badinput.Errorf("%s has no sticks: leave out --own-sticks", g.Rules())
	}
	if c.Side != "" {
		if g.Person, err = terminal.ParseSide(g.Rules(), c.Side); err != nil {
			return fmt.Errorf("--side: %w", err)
		}
	}
	if err := g.Name(c.Name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	if c.Save != "" {
		return g.SaveIn(c.Save)
	}
	return nil
}

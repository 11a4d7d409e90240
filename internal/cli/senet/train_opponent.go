package senet

import (
	"context"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/learn/duel"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/train"
	"github.com/senet/senet/internal/study/like"
	"github.com/senet/senet/senet"
)

// opponent makes an opponent file, for some rules or for the game of --game.
func (c *trainCommand) opponent(ctx context.Context, con *cli.Console, rules senet.Rules) error {
	o, err := c.options(rules, *c.Output, opponentTime)
	if err != nil {
		return err
	}
	if o.Portable = true; o.From != nil {
		o.Widths = o.From.Widths()
	}
	if err := nn.CheckPortable(o.Widths); err != nil {
		return err
	}
	result, title := trained{file: *c.Output, what: "an opponent for " + rules.Short()}, rules.Short()
	if c.Game != nil {
		program, err := c.openGame(ctx, "--game", *c.Game)
		if err != nil {
			return err
		}
		defer program.Close()
		nearest, err := like.Find(ctx, program)
		if err != nil {
			return err
		}
		o.Program, o.Rules, result.nearest = program, nearest.Rules, &nearest
		result.what, title = "an opponent for the program's game", "the program's game"
	}
	if c.From == "" || o.Shipped {
		o.Teacher = nn.Shipped(o.Rules)
		if c.Layers == nil {
			o.From, o.Shipped = nn.ShippedNarrow(o.Rules), true
		}
	}
	network, status, err := c.learn(ctx, con, o)
	if err != nil {
		return err
	}
	grades, err := finish(ctx, con, o, network, status.Games)
	if err != nil {
		return stopped(err, status)
	}
	if err := save(*c.Output, network, status, title); err != nil {
		return err
	}
	result.Status, result.grades = status, &grades
	return c.report(con, result)
}

// finish settles how hard an opponent presses, and then grades it.
func finish(ctx context.Context, con *cli.Console, o train.Options, network *nn.Network, games int64) (_ duel.Report, err error) {
	a, progress := arena(con, o)
	defer progress.Close()
	if network.Press.Share, err = a.Tune(ctx, network, games); err != nil {
		return duel.Report{}, err
	}
	return a.Grade(ctx, network, games)
}

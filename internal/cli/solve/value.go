package solve

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/refine"
)

type valueCommand struct {
	Position []string `arg:"" help:"A position, or start."`
	Games    int      `default:"4000" min:"100" max:"10000000" placeholder:"N" help:"Games to play out, from 100 to 10,000,000; by default 4000. Four times as many halve the margin."`
	cli.SeedFlag
}

func (*valueCommand) Help() string {
	return `It corrects the stored value by the residuals along games played out from the position. Up to four pieces, and Mehen, need no database.

Examples:

	solve value "21/19,29,30 s"
	solve value start --games 100000 --json

With --json: rules, position, win, its 95% margin, the stored value, and games.`
}

func (v *valueCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	rules, err := c.oneRuleSet("value")
	if err != nil {
		return err
	}
	state, err := rules.ParsePosition(strings.Join(v.Position, " "))
	if err != nil {
		return err
	}
	c.WarnOfNoTables(con)
	value, err := v.refined(ctx, con, c, state)
	if err != nil {
		return err
	}
	if c.JSON {
		return con.JSON(value)
	}
	rows := []string{
		"rules\t" + value.Rules.Short(),
		"position\t" + value.Position,
		fmt.Sprintf("win\t%.*f ± %.*f for the %s (95%% margin)", refine.Decimals, value.Win, refine.Decimals, value.Margin, rules.SideName(state.Actor())),
		fmt.Sprintf("stored\t%.*f", refine.Decimals, value.Stored),
		"games\t" + humanize.Comma(int64(value.Games)),
	}
	_, err = fmt.Fprint(con.Out, cli.Columns(rows))
	return err
}

func (v *valueCommand) refined(ctx context.Context, con *cli.Console, c *Command, state game.State) (refine.Value, error) {
	progress := con.Progress("games")
	defer progress.Close()
	return refine.Position(ctx, c.DB, state, refine.Options{
		Games: v.Games, Seed: v.SeedOr(1), Threads: c.Threads,
		Progress: func(done int) { progress.Update(int64(done), int64(v.Games), "") },
	})
}

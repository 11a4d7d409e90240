package analyze

import (
	"context"
	"fmt"
	"io"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/chancetext"
)

type rolloutCommand struct {
	positionArgs
	Games    int  `default:"1000" min:"1" max:"100000" placeholder:"N" help:"The most games for each move, up to 100000; by default 1000."`
	AllGames bool `help:"Play every game, even once the best move is clear."`
	cli.SeedFlag
}

func (rolloutCommand) Help() string {
	return `Every move is played out on the same throws, by the network, and the luck of each throw is taken off the result.

Examples:

    analyze rollout start --throw 3
    analyze rollout "7,18,19,21,26/9,10,14,15,28 c" --games 200 --all-games

With --json there are rules, position, seed, network and throws. Each throw has throw, odds, clear (its first move has left the others behind) and moves:

    move, after, exact     as in analyze --json
    win, margin, games     its chance, with the 95% margin and the games behind it
    loss, loss_margin      its gap to the leader, on the same throws
    plain_margin           what margin would be without the cancelling of luck`
}

func (c *rolloutCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	state, err := c.state(shared.Rules)
	if err != nil {
		return err
	}
	sources := shared.Options()
	sources.NoBook = true // or a game would end in the book before it began
	e, err := engine.Open(sources)
	if err != nil {
		return err
	}
	defer e.Close()

	options, done := gameOptions(console, c.Games, c.SeedFlag, shared.Threads)
	rollout, err := match.Roll(ctx, e, state, options, c.AllGames)
	done()
	if err != nil {
		return err
	}
	if shared.JSON {
		return console.JSON(rollout)
	}
	_, err = io.WriteString(console.Out, heading(state, console.Colour())+rolloutText(state, rollout)+borrowedLine(rollout.Network, rollout.Rules))
	return err
}

func rolloutText(state game.State, rollout *match.Rollout) string {
	rows := []string{"Throw\tMove\t" + chanceColumn(state) + "\tLoss\tGames"}
	for _, throw := range rollout.Throws {
		label := chancetext.Throw(state.Rules(), throw.Throw)
		for i, move := range throw.Moves {
			loss := "best, but not clearly"
			switch {
			case len(throw.Moves) == 1:
				loss = "forced"
			case i > 0 && move.Exact && throw.Moves[0].Exact:
				loss = chancetext.Points(move.Loss, true)
			case i > 0:
				loss = chancetext.Points(move.Loss, false) + " ±" + chancetext.Points(move.LossMargin, true)
			case throw.Clear:
				loss = "best"
			}
			win := chancetext.Estimate(move.Win, move.Margin, move.Exact)
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s\t%d", label, move.Move, win, loss, move.Games))
			label = ""
		}
	}
	return fmt.Sprintf("Played out with seed %d. ~ marks an estimate, and ± its 95%% margin.\n\n", rollout.Seed) + cli.Columns(rows)
}

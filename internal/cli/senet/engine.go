package senet

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/serve/protocol"
	"github.com/senet/senet/internal/tables/endgames"
)

type engineCommand struct {
	Level engine.Level `default:"hard" placeholder:"LEVEL" help:"random, easy, medium, positional, hard (the default) or perfect."`
	cli.NoiseFlag
	cli.LimitFlags
	cli.SeedFlag
	cli.EngineFlags
}

func (*engineCommand) Help() string {
	return `Each line gets one line in reply, or "error CAUSE":

  best POSITION THROW    the move; in mehen, THROW is hide or guess
  analyze POSITION       the object of analyze --json
  after POSITION TURN    the position after a turn such as 3:1x4
  pick SIDE POSITION; …  which of your own moves' results is best for c or s, from 0
  scores SIDE POSITION; …  what pick goes by, from 0 to 1 for each
  legal POSITION         each throw's odds, and its moves with their results
  start, moves POSITION  the first position; each throw's weight and results
  rules, level, noise, depth, time or seed, with a value; version; or quit

Examples:

  echo "best start 3" | senet engine
  printf 'rules mehen\nbest start hide\n' | senet engine`
}

func (c *engineCommand) Run(ctx context.Context, console *cli.Console) error {
	player := engine.Player{Level: c.Level, Noise: c.Noise, Limits: c.Limits()}
	ctx = endgames.Watched(ctx, endgames.Watch{}) // a program may read both streams as one
	return protocol.Serve(ctx, console.In, console.Out, protocol.Settings{Options: c.Options(), Player: player, Seed: c.Seed})
}

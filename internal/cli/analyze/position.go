package analyze

import (
	"context"
	"io"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/cli"
)

type positionCommand struct {
	positionArgs
	cli.LimitFlags
	Solve   bool         `xor:"solve" help:"First build the tables that the position needs, so that the answer is exact."`
	Yes     bool         `help:"With --solve, go ahead even if that takes more than a minute."`
	Batch   string       `xor:"solve" placeholder:"FILE" help:"Answer, as JSON, each line of a file or each row of a sheet with a position column; - is standard input."`
	Level   engine.Level `placeholder:"LEVEL" suggest:"random,easy,medium,positional,hard,perfect" help:"Rank the moves as this level does in play: random, easy, medium, positional, hard or perfect."`
	Reasons bool         `help:"Say in the JSON too what each move does."`
	cli.NoiseFlag
	cli.SeedFlag
}

func (positionCommand) Help() string {
	return `Examples:

    analyze --solve "20,24,26/22,25,28 c"
    analyze start --throw 3
    analyze --rules bell "20,28/25 c 2-1" --json
    analyze --batch positions.csv --depth 3
    analyze match hard positional --games 1000`
}

func (c *positionCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	if shared.NoTables && (c.Solve || c.Level == engine.Perfect) {
		return badinput.Errorf("--solve and --level perfect need the tables: leave out --no-tables")
	}
	if c.Batch != "" {
		if len(c.Words) > 0 {
			return badinput.Errorf("give a position or --batch, not both")
		}
		return c.runBatch(ctx, console, shared.Options())
	}
	state, err := c.state(shared.Rules)
	if err != nil {
		return err
	}
	if c.Solve {
		if err := solveFor(ctx, console, state, shared.Options(), c.Yes); err != nil {
			return err
		}
	}
	e, err := engine.Open(shared.Options())
	if err != nil {
		return err
	}
	defer e.Close()
	analysis, err := c.analyze(ctx, e, state, 0)
	if err != nil {
		return err
	}

	hint := ""
	if !c.asPlayer() && !shared.NoTables && !allExact(analysis) {
		hint = solveHint(state, shared.DB)
	}
	if shared.JSON {
		if hint != "" {
			console.Warnf("%s", hint)
		}
		return console.JSON(analysis)
	}
	text := analysisText(state, analysis, console.Colour())
	switch {
	case c.asPlayer():
		text += "\nThe moves are as that level ranks them in play; ~ marks its own opinion.\n"
	case shared.NoTables && !allExact(analysis):
		text += "\n~ marks an estimate.\n"
	case hint != "":
		text += "\n~ marks an estimate: " + files.Printable(hint) + ".\n"
	}
	_, err = io.WriteString(console.Out, text+borrowedLine(analysis.Network, state.Rules()))
	return err
}

// asPlayer reports whether the moves are to be ranked as a level does.
func (c *positionCommand) asPlayer() bool { return c.Level != "" || c.Noise > 0 }

// analyze answers one position. number is its place in a batch, which seeds its random choices.
func (c *positionCommand) analyze(ctx context.Context, e *engine.Engine, state game.State, number int) (analysis *engine.Analysis, err error) {
	if c.asPlayer() {
		player := engine.Player{Level: c.Level, Noise: c.Noise, Limits: c.Limits()}
		analysis, err = e.Rank(ctx, state, player, seeded.Rand(c.SeedOr(defaultSeed), number))
	} else {
		analysis, err = e.Analyze(ctx, state, c.Limits())
	}
	if err == nil && c.Reasons {
		analysis.Explain()
	}
	return analysis, err
}

func allExact(analysis *engine.Analysis) bool {
	exact := analysis.Exact
	for _, throw := range analysis.Throws {
		for _, move := range throw.Moves {
			exact = exact && move.Exact
		}
	}
	return exact
}

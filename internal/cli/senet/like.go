package senet

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/bot"
	"github.com/senet/senet/internal/study/like"
)

// timeoutFlag is --timeout, for a command that asks a program for its game.
type timeoutFlag struct {
	Timeout time.Duration `default:"10s" min:"1ms" max:"1h" placeholder:"10s" help:"How long an exec: program may take over a reply, up to 1h."`
}

// openGame starts the program that a flag names. The caller must close it.
func (f timeoutFlag) openGame(ctx context.Context, flag, value string) (*bot.Game, error) {
	command, isProgram := strings.CutPrefix(value, bot.Prefix)
	if !isProgram {
		return nil, badinput.Errorf(`%s takes a program, as in "%spython3 mygame.py", and %s does not begin with %[2]s`, flag, bot.Prefix, usertext.Quote(value))
	}
	return bot.OpenGame(ctx, command, f.Timeout)
}

// identify reports the rule set that is nearest to the game of --like.
func (c *rulesCommand) identify(ctx context.Context, console *cli.Console) error {
	program, err := c.openGame(ctx, "--like", *c.Like)
	if err != nil {
		return err
	}
	defer program.Close()
	n, err := like.Identify(ctx, program)
	if err != nil {
		return err
	}
	if c.JSON {
		return console.JSON(map[string]any{
			"rules": n.Rules.String(), "agreement": n.Agreement, "positions": n.Positions, "same_start": n.SameStart,
			"examples": append([]like.Example{}, n.Examples...),
		})
	}
	_, err = fmt.Fprint(console.Out, nearestText(n))
	return err
}

func nearestText(n like.Nearest) string {
	var text strings.Builder
	fmt.Fprintf(&text, "--rules %s\nIt agrees with the program on %s of the throws in %d positions.\n", n.Rules.Short(), agreement(n.Agreement), n.Positions)
	if !n.SameStart {
		text.WriteString("The program starts from another position.\n")
	}
	for _, e := range n.Examples {
		fmt.Fprintf(&text, "\nFrom %s\n", e.Position)
		for _, p := range e.OnlyProgram {
			fmt.Fprintf(&text, "  only the program can reach  %s\n", p)
		}
		for _, p := range e.OnlyRules {
			fmt.Fprintf(&text, "  only these rules can reach  %s\n", p)
		}
		if len(e.OnlyProgram)+len(e.OnlyRules) == 0 {
			text.WriteString("  both can reach the same positions, but not by the same throws or odds\n")
		}
	}
	if len(n.Examples) > 0 {
		text.WriteString("\nFor an opponent that knows the program's own rules, run `senet train --game`.\n")
	}
	return text.String()
}

// agreement is rounded down, so that only a whole one is 100%.
func agreement(share float64) string {
	if share == 1 {
		return "100%"
	}
	return fmt.Sprintf("%.1f%%", math.Floor(1000*share)/10)
}

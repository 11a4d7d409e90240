// Package analyze is the analyze program: positions, batches, openings, advice, reviews, matches
// and rollouts.
package analyze

import (
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
)

// Command holds the flags that every subcommand takes, on either side of its name.
type Command struct {
	cli.EngineFlags
	cli.JSONFlag
	NoTables bool `help:"Use no table and no book, except to grade moves and for a match's player perfect."`

	Position positionCommand `cmd:"" default:"withargs" help:"Rank the moves of a position, or of a file of them. The word can be left out."`
	Opening  openingCommand  `cmd:"" help:"Walk the opening book, or export its tree or its chart."`
	Advice   adviceCommand   `cmd:"" help:"Say which habits are right under your rules, how often, and what each costs."`
	Review   reviewCommand   `cmd:"" help:"Grade the moves of recorded games."`
	Rollout  rolloutCommand  `cmd:"" help:"Rank the moves of a position by playing them out."`
	Match    matchCommand    `cmd:"" help:"Play two levels, networks or programs against each other."`
	Book     bookCommand     `cmd:"" help:"Build an opening book."`
}

// Options returns what the flags ask of an engine that plays or ranks moves.
func (c *Command) Options() engine.Options {
	options := c.grading()
	options.NoTables = c.NoTables
	return options
}

// grading is Options for an engine that judges a player's moves, which uses all that it can.
func (c *Command) grading() engine.Options { return c.EngineFlags.Options() }

// Program returns the analyze program.
func Program() cli.Program {
	return cli.Program{Name: "analyze", Summary: "Rank the moves of any position of Senet or Mehen.", Command: &Command{}}
}

// defaultSeed makes a command that is given no seed repeatable too.
const defaultSeed = 1

// positionArgs is a position, in one argument or several, and perhaps its throw.
type positionArgs struct {
	Words []string `arg:"" name:"position" optional:"" sep:"none" help:"Cones/spools and the side to throw, as in \"20,24/22,25 c\", or start."`
	Throw *string  `placeholder:"T" help:"Only the moves of this throw."`
}

// state reads the position and applies the throw.
func (a positionArgs) state(rules game.Rules) (game.State, error) {
	if len(a.Words) == 0 {
		return nil, badinput.Errorf("no position is given: try start, or %q (see --help)", rules.Start())
	}
	throw, err := a.throw(rules)
	if err != nil {
		return nil, err
	}
	state, err := rules.ParsePosition(strings.Join(a.Words, " "))
	if err != nil {
		return nil, err
	}
	return thrown(state, throw), nil
}

// throw reads --throw, which gives the zero Action if it is absent.
func (a positionArgs) throw(rules game.Rules) (game.Action, error) {
	switch start := rules.Start(); {
	case a.Throw == nil:
		return game.Action{}, nil
	case start.Step() != game.Throw:
		return game.Action{}, badinput.Errorf("%s has no sticks, so --throw does not apply", rules)
	default:
		return start.ParseAction(*a.Throw)
	}
}

func thrown(state game.State, throw game.Action) game.State {
	if throw.Number == 0 || state.Step() != game.Throw {
		return state
	}
	return state.Apply(throw)
}

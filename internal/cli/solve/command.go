// Package solve is the program that builds, lists, checks and exports tables.
package solve

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

// Command is solve and its subcommands.
type Command struct {
	Rules []game.Rules `sep:"none" placeholder:"RULES" suggest:"standard,seven,bell,mehen" help:"standard (the default), seven, bell or mehen. The first two take options, as in standard,enemy-blockade,backward,safe=26+28. Repeat the flag for several rule sets."`
	cli.DBFlag
	cli.JSONFlag
	cli.ThreadsFlag

	Tables  buildCommand   `cmd:"" default:"withargs" hidden:""`
	Status  statusCommand  `cmd:"" help:"List what the database holds."`
	Verify  verifyCommand  `cmd:"" help:"Check every byte and a sample of the equations, and print each table's digest."`
	Export  exportCommand  `cmd:"" help:"Write a table as CSV, JSON Lines, Parquet or raw values."`
	Plan    planCommand    `cmd:"" help:"List the parts of a solve, each with what it needs, its memory and its disk."`
	Compare compareCommand `cmd:"" help:"Count the endgames whose value or best move an option changes, and list the greatest changes."`
}

// Program returns the solve program.
func Program() cli.Program {
	return cli.Program{Name: "solve", Summary: "Build exact tables of Senet and Mehen.", Command: &Command{}}
}

// ruleSets returns those that were named, or else standard.
func (c *Command) ruleSets() []game.Rules {
	if len(c.Rules) == 0 {
		return []game.Rules{{}}
	}
	var all []game.Rules
	for _, rules := range c.Rules {
		if !slices.Contains(all, rules) {
			all = append(all, rules)
		}
	}
	return all
}

// oneRuleSet is ruleSets for a task that makes no sense for several.
func (c *Command) oneRuleSet(task string) (game.Rules, error) {
	all := c.ruleSets()
	if len(all) > 1 {
		return game.Rules{}, notation.Errorf("%s takes one rule set, and --rules names %d", task, len(all))
	}
	return all[0], nil
}

// heldRuleSets returns those that were named, or else all in the database. A folder
// goes by the name of seven once it has a table that standard has no use for.
func (c *Command) heldRuleSets() ([]game.Rules, error) {
	if len(c.Rules) > 0 {
		return c.ruleSets(), nil
	}
	all, err := store.RuleSets(c.DB)
	for i, held := range all {
		if rules, ok := held.Senet(); ok && rules.Game() == senet.Standard {
			seven, _ := senet.ParseRules(strings.Replace(rules.String(), senet.Standard.String(), senet.Seven.String(), 1))
			if parts, _ := store.Open(c.DB, seven).Parts(); slices.ContainsFunc(parts, func(part index.Part) bool { return part.Table.Big > rules.Pieces() }) {
				all[i] = game.FromSenet(seven)
			}
		}
	}
	return all, err
}

// memoryFlag is --memory.
type memoryFlag struct {
	Memory size `placeholder:"SIZE" help:"The most memory to use, such as 8GiB; by default chosen from what is free."`
}

// size is a number of bytes, typed with a unit.
type size int64

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *size) UnmarshalText(text []byte) error {
	// The parser drops commas, which would make 15 GB of "1,5GB".
	bytes, err := humanize.ParseBytes(string(text))
	if err != nil || bytes == 0 || bytes > 1<<60 || slices.Contains(text, ',') {
		return notation.Errorf("%s is not a size such as 512MiB or 1.5GB", notation.Quote(string(text)))
	}
	*s = size(bytes)
	return nil
}

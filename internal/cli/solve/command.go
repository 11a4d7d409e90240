// Package solve is the program that builds, lists, checks and exports tables.
package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Command is solve and its subcommands.
type Command struct {
	Rules []game.Rules `sep:"none" placeholder:"RULES" suggest:"standard,seven,common,kendall,jequier,bell,mehen" help:"standard (the default), seven, common, kendall, jequier, bell or mehen. All but the last two take options, as in standard,enemy-blockade,backward,safe=26+28. Repeat the flag for several rule sets."`
	cli.DBFlag
	cli.JSONFlag
	cli.ThreadsFlag

	Tables  buildCommand   `cmd:"" default:"withargs" hidden:""`
	Status  statusCommand  `cmd:"" help:"List what the database holds."`
	Verify  verifyCommand  `cmd:"" help:"Check every byte and a sample of the equations, and print each table's measured error and digest."`
	Value   valueCommand   `cmd:"" help:"Give one position's value to six decimals or better, with its margin."`
	Export  exportCommand  `cmd:"" help:"Write a table, or decisions from perfect play, as CSV, JSON Lines, Parquet or raw values."`
	Plan    planCommand    `cmd:"" help:"List the parts of a solve, each with what it needs, its memory and its disk."`
	Compare compareCommand `cmd:"" help:"Count the endgames whose value or best move an option changes, and list the greatest changes."`
	Survey  surveyCommand  `cmd:"" help:"Say how fair each rule set is, how long it lasts, how much skill counts, and how often the lead changes."`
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
		return game.Rules{}, badinput.Errorf("%s takes one rule set, and --rules names %d", task, len(all))
	}
	return all[0], nil
}

// heldRuleSets returns those that were named, or else one for each folder of the database.
// With an error, it returns those that it could make out.
func (c *Command) heldRuleSets() ([]game.Rules, error) {
	if len(c.Rules) > 0 {
		return c.ruleSets(), nil
	}
	all, err := store.RuleSets(c.DB)
	for i, held := range all {
		all[i] = kindOf(held).listed(c.DB)
	}
	return all, err
}

// listed chooses, of the rule sets that share a folder, the one with the fewest options, and then
// the fewest pieces, that has enough for all its tables.
func (s squares) listed(dir string) game.Rules {
	movement := s.rules
	spellings := []string{movement.String(), fmt.Sprintf("%s,pieces=%d", movement, index.MaxSide)}
	for _, name := range senet.Names() {
		spellings = append(spellings, name.Name)
	}
	var sharing []senet.Rules
	for _, spelling := range spellings {
		if rules, err := senet.ParseRules(spelling); err == nil && rules.Movement() == movement {
			sharing = append(sharing, rules)
		}
	}
	most := slices.MaxFunc(sharing, func(a, b senet.Rules) int { return a.Pieces() - b.Pieces() })
	parts, _ := store.Open(dir, most).Parts() // whoever lists them next reports any error
	sharing = slices.DeleteFunc(sharing, func(rules senet.Rules) bool {
		return slices.ContainsFunc(parts, func(part index.Part) bool { return part.Table.Big > rules.Pieces() })
	})
	return game.FromSenet(slices.MinFunc(sharing, func(a, b senet.Rules) int {
		return cmp.Or(strings.Count(a.String(), ",")-strings.Count(b.String(), ","), a.Pieces()-b.Pieces())
	}))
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
		return badinput.Errorf("%s is not a size such as 512MiB or 1.5GB", usertext.Quote(string(text)))
	}
	*s = size(bytes)
	return nil
}

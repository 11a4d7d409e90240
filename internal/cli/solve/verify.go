package solve

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/solving/verify"
	"github.com/senet/senet/internal/tables/store"
)

type verifyCommand struct {
	Repair  bool `help:"Solve each damaged or missing part again."`
	Samples int  `default:"2000" min:"1" max:"100000000" placeholder:"N" help:"Positions from each table on which to test the equations; by default 2000."`
	Played  int  `default:"256" min:"1" max:"100000" placeholder:"N" help:"Positions from each table to play games from, for its error; by default 256. A table of over six pieces gets a quarter as many."`
	cli.SeedFlag
	memoryFlag
}

func (*verifyCommand) Help() string {
	return `Without --rules it checks every rule set. The error is the greatest found by summing residuals along play, and a table fails if that is past its stated error. A digest is the SHA-256 of a table's values, so it is the same on every machine that solved the table with this solver version.

Examples:

	solve verify
	solve verify --repair
	solve verify --rules standard --samples 100000 --json

With --json, for each table:

    rules, table, positions, complete, digest
    samples, residual   the greatest gap between a value and one throw's look ahead
    error               with error_margin and error_position; null if play met a damaged part
    faults              each with part, cause and repairable`
}

type verdict struct {
	Rules game.Rules `json:"rules"`
	verify.Report
}

func partsOf(faults []verify.Fault) string {
	var parts []string
	for _, fault := range faults {
		parts = append(parts, fault.Part)
	}
	return strings.Join(parts, " ")
}

func (v verdict) cells() []string {
	result := v.Digest
	if len(v.Faults) > 0 {
		result = "FAULT in " + partsOf(v.Faults)
	} else if !v.Complete {
		result += " (not the whole table)"
	}
	measured := "unknown"
	if v.Error != nil {
		measured = fmt.Sprintf("%.1e", *v.Error)
	}
	return []string{v.Rules.Short(), v.Table, humanize.Comma(v.Positions), humanize.Comma(int64(v.Samples)), fmt.Sprintf("%.1e", v.Residual), measured, result}
}

func (v *verifyCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	if vacancy := store.Survey(c.DB); vacancy != nil && !vacancy.Blank && (!vacancy.Missing || !c.IsUsual()) {
		return vacancy
	}
	ruleSets, unlisted := c.heldRuleSets()
	var verdicts []verdict
	var faults int
	for _, rules := range ruleSets {
		reports, err := v.checkAndRepair(ctx, con, c, rules)
		if err != nil {
			return err
		}
		for _, report := range reports {
			verdicts = append(verdicts, verdict{rules, report})
			faults += len(report.Faults)
		}
	}
	if len(verdicts) == 0 {
		return c.sayEmpty(con, unlisted)
	}
	total := english.Plural(len(verdicts), "table", "") + " checked"
	if faults == 0 && unlisted == nil {
		total += ": ok"
	}
	if err := list(con, c, verdicts, "rules\ttable\tpositions\tsampled\tresidual\terror\tdigest", total+unfinished(verdicts)); err != nil || faults == 0 {
		return cmp.Or(err, unlisted)
	}
	return fmt.Errorf("%s failed the check", english.Plural(faults, "part", ""))
}

// unfinished names the tables of which some parts are not held. Nothing tells one that was
// never finished from one that has lost a part which no other needs.
func unfinished(verdicts []verdict) string {
	var names []string
	for _, v := range verdicts {
		if !v.Complete {
			names = append(names, v.Table+" of "+v.Rules.Short())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "; unfinished: " + strings.Join(names, "; ")
}

func (v *verifyCommand) checkAndRepair(ctx context.Context, con *cli.Console, c *Command, rules game.Rules) ([]verify.Report, error) {
	reports, err := kindOf(rules).check(ctx, con, c, v)
	if err != nil {
		return nil, err
	}
	var broken []verify.Fault
	for _, report := range reports {
		for _, fault := range report.Faults {
			if v.Repair && fault.Repairable {
				broken = append(broken, fault)
			} else {
				con.Warnf("%s", fault.Cause)
			}
		}
	}
	if len(broken) == 0 {
		return reports, nil
	}
	con.Warnf("solving %s again under the rules %s", partsOf(broken), rules.Short())
	if err := kindOf(rules).repair(ctx, con, c, v, broken); err != nil {
		return nil, fmt.Errorf("the repair is unfinished, and nothing was removed: %w", err)
	}
	again := *v
	again.Repair = false
	return again.checkAndRepair(ctx, con, c, rules)
}

func (s squares) check(ctx context.Context, con *cli.Console, c *Command, v *verifyCommand) ([]verify.Report, error) {
	progress := con.Progress("positions")
	defer progress.Close()
	return verify.Senet(ctx, c.DB, s.rules, verify.Options{Samples: v.Samples, Played: v.Played, Seed: v.SeedOr(1), Threads: c.Threads, Progress: progress.Update})
}

func (s squares) repair(ctx context.Context, con *cli.Console, c *Command, v *verifyCommand, faults []verify.Fault) error {
	progress := con.Progress("positions")
	defer progress.Close()
	return verify.Repair(ctx, c.DB, s.rules, faults, runner.Options{Threads: c.Threads, Memory: int64(v.Memory), Progress: progress.UpdateWithTime, Notice: con.Warnf})
}

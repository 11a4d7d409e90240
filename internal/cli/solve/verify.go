package solve

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solver"
	"github.com/senet/senet/internal/verify"
)

type verifyCommand struct {
	Repair  bool `help:"Solve each damaged or missing part again."`
	Samples int  `default:"2000" min:"1" max:"100000000" placeholder:"N" help:"Positions from each table on which to test the equations; by default 2000."`
	cli.SeedFlag
	memoryFlag
}

func (*verifyCommand) Help() string {
	return `Without --rules it checks every rule set. A digest is the SHA-256 of a table's values, so it is the same on every machine that solved the table with this solver version.

Examples:

	solve verify
	solve verify --repair
	solve verify --rules standard --samples 100000 --json`
}

type verdict struct {
	Rules game.Rules `json:"rules"`
	verify.Report
}

func (v verdict) cells() []string {
	result := v.Digest
	if len(v.Faults) > 0 {
		var parts []string
		for _, fault := range v.Faults {
			parts = append(parts, fault.Part)
		}
		result = "FAULT in " + strings.Join(parts, " ")
	} else if !v.Complete {
		result += " (not the whole table)"
	}
	return []string{v.Rules.String(), v.Table, humanize.Comma(v.Positions), humanize.Comma(int64(v.Samples)), fmt.Sprintf("%.1e", v.Residual), result}
}

func (v *verifyCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	ruleSets, err := c.heldRuleSets()
	if err != nil {
		return err
	}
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
		return c.sayEmpty(con)
	}
	total := english.Plural(len(verdicts), "table", "") + " checked"
	if faults == 0 {
		total += ": ok"
	}
	if err := list(con, c, verdicts, "rules\ttable\tpositions\tsampled\tresidual\tdigest", total); err != nil || faults == 0 {
		return err
	}
	return fmt.Errorf("%s failed the check", english.Plural(faults, "part", ""))
}

func (v *verifyCommand) checkAndRepair(ctx context.Context, con *cli.Console, c *Command, rules game.Rules) ([]verify.Report, error) {
	reports, err := v.check(ctx, con, c, rules)
	if err != nil {
		return nil, err
	}
	var broken []string
	for _, report := range reports {
		for _, fault := range report.Faults {
			if v.Repair && fault.Repairable {
				broken = append(broken, fault.Part)
			} else {
				con.Warnf("%s", fault.Cause)
			}
		}
	}
	if len(broken) == 0 {
		return reports, nil
	}
	con.Warnf("solving %s again under the rules %s", strings.Join(broken, " "), rules)
	if err := v.repair(ctx, con, c, rules, broken); err != nil {
		return nil, err
	}
	again := *v
	again.Repair = false
	return again.checkAndRepair(ctx, con, c, rules)
}

func (v *verifyCommand) check(ctx context.Context, con *cli.Console, c *Command, ruleSet game.Rules) ([]verify.Report, error) {
	rules, ok := ruleSet.Senet()
	if !ok {
		return verify.Mehen(c.DB), nil
	}
	progress := con.Progress("positions")
	defer progress.Close()
	return verify.Senet(ctx, c.DB, rules, verify.Options{Samples: v.Samples, Seed: v.SeedOr(1), Threads: c.Threads, Progress: progress.Update})
}

func (v *verifyCommand) repair(ctx context.Context, con *cli.Console, c *Command, ruleSet game.Rules, parts []string) error {
	rules, ok := ruleSet.Senet()
	if !ok {
		return storeMehen(ctx, c.DB)
	}
	progress := con.Progress("positions")
	defer progress.Close()
	return verify.Repair(ctx, c.DB, rules, parts, solver.Options{Threads: c.Threads, Memory: int64(v.Memory), Progress: progress.Update})
}

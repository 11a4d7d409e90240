package solve

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

type buildCommand struct {
	scope
	Part *string       `placeholder:"ID" help:"One part of a plan, whose needs are solved already."`
	Wait time.Duration `min:"0s" max:"24h" placeholder:"90s" help:"With --part, wait this long for its needs to appear, as they may be slow to on a network disk."`
	memoryFlag
}

func (*buildCommand) Help() string {
	return `A solve skips what the database holds, so after any stop the same command goes on.

Examples:

	solve                                    every position of up to six pieces
	solve --full --memory 8GiB               the whole game
	solve --pieces 8 --from-square 20        the endgames near square 26
	solve --rules standard,backward          another rule set, in the same database
	solve status
	solve export --table 2v1 -o 2v1.csv

With --json, for each rule set: rules, positions (asked for), solved (those not held before), seconds and kernels.`
}

// outcome is what a solve did for one rule set.
type outcome struct {
	Rules     game.Rules `json:"rules"`
	Positions int64      `json:"positions"` // asked for, and now held
	Solved    int64      `json:"solved"`    // those that were not held at the start
	Seconds   float64    `json:"seconds"`
	Kernels   string     `json:"kernels"`
}

// task is a solve of one rule set, whose flags have been checked.
type task func(context.Context) (positions, solved int64, err error)

func (b *buildCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	ruleSets := c.ruleSets()
	tasks := make([]task, len(ruleSets))
	for i, rules := range ruleSets {
		var err error
		if tasks[i], err = b.task(con, c, rules); err != nil {
			return err
		}
	}
	for i, run := range tasks {
		started := time.Now()
		positions, solved, err := run(ctx)
		if errors.Is(err, context.Canceled) {
			return errors.New("interrupted; the finished parts are kept, and the same command goes on from there")
		} else if err != nil {
			return err
		}
		if err := c.report(con, outcome{ruleSets[i], positions, solved, time.Since(started).Seconds(), kindOf(ruleSets[i]).kernels()}); err != nil {
			return err
		}
	}
	return nil
}

func (squares) kernels() string { return simd.Name() }

func (b *buildCommand) task(con *cli.Console, c *Command, ruleSet game.Rules) (task, error) {
	if c.DB == "" { // most likely a script's unset variable
		return nil, badinput.Errorf("--db is empty: name a folder for the tables")
	}
	if b.Part != nil {
		if _, err := c.oneRuleSet("--part"); err != nil {
			return nil, err
		}
		if b.scope != (scope{}) {
			return nil, badinput.Errorf("--part solves that part alone, so it cannot go with --pieces, --full or --from-square")
		}
	}
	return kindOf(ruleSet).task(con, c, b)
}

func (s squares) task(con *cli.Console, c *Command, b *buildCommand) (task, error) {
	rules := s.rules
	plan, err := b.planFor(con, rules)
	return func(ctx context.Context) (positions, solved int64, err error) {
		db := store.Open(c.DB, rules)
		progress := con.Progress("positions")
		defer progress.Close()
		left := plan.Remaining(db)
		err = runner.Run(ctx, db, left, runner.Options{Threads: c.Threads, Memory: int64(b.Memory), Wait: b.Wait, Progress: progress.UpdateWithTime, Notice: con.Warnf})
		return plan.Cost().Positions, left.Cost().Positions, err
	}, err
}

func (b *buildCommand) planFor(con *cli.Console, rules senet.Rules) (runner.Plan, error) {
	if b.Part == nil {
		return b.plan(con, rules)
	}
	part, err := index.ParsePart(rules, *b.Part)
	if err != nil {
		return runner.Plan{}, err
	}
	return runner.PlanPart(rules, part), nil
}

func (c *Command) report(con *cli.Console, o outcome) (err error) {
	switch {
	case c.JSON:
		return con.JSON(o)
	case o.Solved == 0:
		_, err = fmt.Fprintf(con.Out, "%s: all %s positions are already solved in %s\n", o.Rules.Short(), humanize.Comma(o.Positions), c.DB)
	default:
		_, err = fmt.Fprintf(con.Out, "%s: solved %s positions in %.1f s (%s) into %s\n", o.Rules.Short(), humanize.Comma(o.Solved), o.Seconds, o.Kernels, c.DB)
	}
	return err
}

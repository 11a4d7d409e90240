package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// board returns the rules, for a section that Mehen has no part in.
func (b *bench) board() (senet.Rules, error) {
	rules, ok := b.Rules.Senet()
	if !ok {
		return rules, badinput.Errorf("this section is for the games on the thirty squares")
	}
	return rules, nil
}

// solve runs the solve program on a database that must have no tables of these rules yet.
func (b *bench) solve(ctx context.Context, db string, rules senet.Rules, pieces, threads int, environment ...string) (usage, error) {
	if parts, err := store.Open(db, rules).Parts(); err != nil || len(parts) > 0 {
		return usage{}, cmp.Or(err, badinput.Errorf("%s has tables of %s, and a solve is timed from nothing", db, rules.Short()))
	}
	return measure(ctx, environment, filepath.Join(b.dir, "solve"),
		"--rules", rules.String(), "--db", db, "--pieces", strconv.Itoa(pieces), "--threads", strconv.Itoa(threads))
}

// kept returns the folder for tables that outlast their section.
func (b *bench) kept() string { return cmp.Or(b.Keep, filepath.Join(b.dir, "db")) }

// database returns the folder of tables to read, solving them if there are none yet.
func (b *bench) database(ctx context.Context) (dir string, err error) {
	rules, err := b.board()
	if err == nil && b.DB == "" {
		b.DB = b.kept()
		_, err = b.solve(ctx, b.DB, rules, b.Pieces, 2)
	}
	return b.DB, err
}

// tables opens the database for probing.
func (b *bench) tables(ctx context.Context) (*evaldb.DB, senet.Rules, error) {
	rules, err := b.board()
	if err != nil {
		return nil, rules, err
	}
	dir, err := b.database(ctx)
	return evaldb.Open(dir, rules, evaldb.Options{}), rules, err
}

// whole solves the game that the later sections read, unless they were given tables.
func (b *bench) whole(ctx context.Context) error {
	rules, err := b.board()
	if err != nil {
		return err
	}
	b.DB = cmp.Or(b.DB, b.kept())
	_, err = b.timeSolve(ctx, b.kept(), rules, 2*rules.Pieces())
	return err
}

// others has a rule set for each way through the solver, and then the game that
// github.com/devinokeefe/senet solves.
func (b *bench) others(ctx context.Context) error {
	for _, other := range []struct {
		rules  string
		pieces int
	}{
		{"pieces=3", 6}, {"common", 6}, {"kendall", 6}, {"jequier", 6}, {"must-leave", 6}, {"die=6", 7}, {"bell", 7},
		{"common,pieces=4", 8}, {"kendall,pieces=4", 8},
	} {
		if _, err := b.timeSolve(ctx, "", must.Get(senet.ParseRules(other.rules)), other.pieces); err != nil {
			return err
		}
	}
	_, err := b.timeSolve(ctx, b.Keep, must.Get(senet.ParseRules("enemy-blockade,backward")), 10)
	return err
}

// timeSolve solves on two threads, as the yardstick does, and reports it. With no db the tables are thrown away.
func (b *bench) timeSolve(ctx context.Context, db string, rules senet.Rules, pieces int) (usage, error) {
	if db == "" {
		db = filepath.Join(b.dir, "timed")
		defer os.RemoveAll(db)
	}
	used, err := b.solve(ctx, db, rules, pieces, 2)
	if err != nil {
		return used, err
	}
	parts, err := store.Open(db, rules).Parts()
	what := fmt.Sprintf("solve %d pieces of %s", pieces, rules.Short())
	b.report(what, fmt.Sprintf("%.1f s for %s positions", used.Time.Seconds(), humanize.Comma(runner.Job{Parts: parts}.Positions())))
	switch {
	case pieces <= 7 && rules == senet.Rules{}:
		b.memory("  its peak memory", used, 1<<10)
	case pieces == 10 && rules == senet.Rules{}:
		b.memory("  its peak memory", used, 8<<10)
	default:
		b.report("  its peak memory", fmt.Sprintf("%.0f MiB", used.PeakMiB))
	}
	return used, err
}

// solveSpeed is timeSolve, followed by the yardstick if there is one that plays the rules.
func (b *bench) solveSpeed(ctx context.Context) error {
	rules, err := b.board()
	if err != nil {
		return err
	}
	db, share := "", 0.75
	if !b.Full && !slices.Contains(b.Sections, "whole") && b.DB == "" { // the later sections read these tables
		db, b.DB = b.kept(), b.kept()
	}
	if b.Pieces == 10 && rules == (senet.Rules{}) {
		share = 0.9
	}
	ours, err := b.timeSolve(ctx, db, rules, b.Pieces)
	environment, plays := yardstickOptions(rules)
	if err != nil || !plays || b.Yardstick == "" {
		return err
	}
	theirs, err := measure(ctx, environment, b.Yardstick, strconv.Itoa(b.Pieces))
	if err != nil {
		return err
	}
	b.report("  the yardstick, straight after", fmt.Sprintf("%.1f s", theirs.Time.Seconds()))
	b.atMost("  our share of its time", "%.2f", ours.Time.Seconds()/theirs.Time.Seconds(), share)
	return nil
}

// yardstickOptions spells the rules as the environment that the yardstick reads, if it plays them.
func yardstickOptions(rules senet.Rules) (environment []string, plays bool) {
	settings := map[string]string{"seven": "SEVEN=1", "enemy-blockade": "BLOCKADE=enemy", "backward": "BACKWARD=1"}
	for word := range strings.SplitSeq(rules.String(), ",") {
		if squares, safe := strings.CutPrefix(word, "safe="); safe {
			environment = append(environment, "SAFE="+strings.ReplaceAll(squares, "+", ","))
		} else if setting, known := settings[word]; known {
			environment = append(environment, setting)
		} else if word != "standard" {
			return nil, false
		}
	}
	return environment, true
}

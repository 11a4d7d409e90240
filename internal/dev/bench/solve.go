package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/badinput"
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

// solve runs the solve program into a folder that must not exist yet.
func (b *bench) solve(ctx context.Context, db string, threads int, environment ...string) (usage, error) {
	if _, err := os.Stat(db); err == nil {
		return usage{}, badinput.Errorf("%s exists, and a solve is timed from nothing", db)
	}
	return measure(ctx, environment, b.program("solve", db, "--pieces", strconv.Itoa(b.Pieces), "--threads", strconv.Itoa(threads))...)
}

// solveFresh solves on two threads, as the yardstick does. Later sections read the result,
// unless they were given tables.
func (b *bench) solveFresh(ctx context.Context) (usage, error) {
	db := cmp.Or(b.Keep, filepath.Join(b.dir, "db"))
	b.DB = cmp.Or(b.DB, db)
	return b.solve(ctx, db, 2)
}

// database returns the folder of tables to read, solving them if there are none yet.
func (b *bench) database(ctx context.Context) (dir string, err error) {
	if b.DB == "" {
		_, err = b.solveFresh(ctx)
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

func (b *bench) solveSpeed(ctx context.Context) error {
	rules, err := b.board()
	if err != nil {
		return err
	}
	ours, err := b.solveFresh(ctx)
	if err != nil {
		return err
	}
	share := 0.75
	b.report(fmt.Sprintf("solve --pieces %d on two threads, writing included", b.Pieces), fmt.Sprintf("%.2f s", ours.Time.Seconds()))
	switch {
	case b.Pieces <= 7 && rules == senet.Rules{}:
		b.memory("  its peak memory", ours, 1<<10)
	case b.Pieces == 10 && rules == senet.Rules{}:
		share = 0.9
		b.memory("  its peak memory", ours, 8<<10)
	default:
		b.report("  its peak memory", fmt.Sprintf("%.0f MiB", ours.PeakMiB))
	}
	environment, plays := yardstickOptions(rules)
	if !plays {
		return nil
	}
	if b.Yardstick == "" {
		b.report("  against the yardstick", "not measured: give --yardstick")
		return nil
	}
	theirs, err := measure(ctx, environment, b.Yardstick, strconv.Itoa(b.Pieces))
	if err != nil {
		return err
	}
	b.report("  the yardstick, straight after", fmt.Sprintf("%.2f s", theirs.Time.Seconds()))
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

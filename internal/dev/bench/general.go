package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/tables/compiled"
	"github.com/senet/senet/senet"
)

var depth3 = engine.Player{Limits: engine.Limits{Depth: 3}, Patient: true}

// general grades the general network, or --net.
func (b *bench) general(ctx context.Context) error {
	return b.underDrawnRules(ctx, "analyze --depth 3", depth3, 1.8, 0, func(one *bench) (engine.Options, error) {
		return engine.Options{Net: one.Net}, nil
	})
}

// fit grades what `senet train` makes with no -o.
func (b *bench) fit(ctx context.Context) error {
	home := filepath.Join(b.dir, "home")
	return b.underDrawnRules(ctx, "analyze --depth 3, fitted", depth3, 0.3, 0.5, func(one *bench) (engine.Options, error) {
		_, err := measure(ctx, []string{"XDG_DATA_HOME=" + home}, filepath.Join(b.dir, "senet"), "train", "--rules", one.Rules.String(), "--db", home)
		return engine.Options{Fitted: filepath.Join(home, "senet", "networks")}, err
	})
}

// opponent grades a file that is learnt from the replies of `senet engine`. With no search, hard goes by its scores.
func (b *bench) opponent(ctx context.Context) error {
	program, scores := filepath.Join(b.dir, "senet"), engine.Player{Limits: engine.Limits{Depth: 1}}
	return b.underDrawnRules(ctx, "an opponent file", scores, 1, 2, func(one *bench) (engine.Options, error) {
		file := strings.TrimSuffix(one.Decisions, ".csv") + ".opponent"
		_, err := measure(ctx, nil, program, "train", "--game", fmt.Sprintf(`exec:"%s" engine --rules %s`, program, one.Rules), "-o", file)
		return engine.Options{Net: file, NoTables: true}, err
	})
}

// underDrawnRules grades a player under rule sets that training never draws. prepare gives its
// engine's options, but for the rules. A target of 0 is none.
func (b *bench) underDrawnRules(ctx context.Context, name string, player engine.Player, mean, worst float64,
	prepare func(*bench) (engine.Options, error),
) error {
	random, sets := seeded.Rand(1), cmp.Or(b.Sets, 8)
	var sum, most float64
	for range sets {
		one, rules := *b, family.ForTesting(random, "pieces=4")
		if compiled.Check(rules) != nil { // only six pieces can be solved
			rules = must.Get(senet.ParseRules(rules.Movement().String() + ",pieces=3"))
		}
		one.Rules = game.FromSenet(rules)
		decisions, err := one.solvedDecisions(ctx, fmt.Sprintf("%016x", rules.Fingerprint()))
		if err != nil {
			return err
		}
		options, err := prepare(&one)
		if err != nil {
			return err
		}
		options.Rules, options.NoBook = one.Rules, true
		e, err := engine.Open(options)
		if err != nil {
			return err
		}
		lost, err := chanceLost(ctx, e, player, decisions)
		if err := cmp.Or(err, e.Close()); err != nil {
			return err
		}
		b.report(fmt.Sprintf("%.2f", 100*lost), rules.Short())
		sum, most = sum+100*lost, max(most, 100*lost)
	}
	b.atMost("mean loss on test positions by "+name, "%.2f", sum/float64(sets), mean)
	if worst > 0 {
		b.atMost("  the worst", "%.2f", most, worst)
	}
	return nil
}

// solvedDecisions solves the whole game for the sake of some decisions, unless --keep has them under that name.
func (b *bench) solvedDecisions(ctx context.Context, name string) ([]decision, error) {
	folder, db := cmp.Or(b.Keep, b.dir), filepath.Join(b.dir, name)
	b.Decisions = filepath.Join(folder, name+".csv")
	if _, err := os.Stat(b.Decisions); err != nil {
		defer os.RemoveAll(db)
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return nil, err
		}
		for _, args := range [][]string{{"--full"}, {"export", "--sample", strconv.Itoa(b.Drawn), "--seed", "1", "-o", b.Decisions}} {
			if _, err := measure(ctx, nil, b.program("solve", db, args...)...); err != nil {
				return nil, err
			}
		}
	}
	return b.readDecisions()
}

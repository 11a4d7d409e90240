package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strconv"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/senet"
)

// worst is the largest error among some values.
type worst struct {
	rows  int
	error float64
}

func (w *worst) add(got, want float64) {
	w.rows++
	w.error = max(w.error, math.Abs(got-want))
}

func (b *bench) tableError(ctx context.Context) error {
	db, rules, err := b.tables(ctx)
	if err != nil {
		return err
	}
	defer db.Close()

	for folder, name := range knownanswers.RuleSets {
		if name == rules.String() {
			err = b.compare(db, rules, filepath.Join(cmp.Or(b.Vectors, knownanswers.Testdata("vectors")), folder, "values.tsv"), 1e-4)
		}
	}
	if err == nil && b.Outside != "" {
		err = b.compare(db, rules, b.Outside, 2e-4)
	}
	return err
}

// compare checks each line of a file that the tables reach.
func (b *bench) compare(db *evaldb.DB, rules senet.Rules, path string, limit float64) error {
	lines, err := knownanswers.ReadFile(path)
	if err != nil {
		return err
	}
	var found worst
	for _, line := range lines {
		p, want, err := readValue(rules, line)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		switch got, err := db.Probe(p); {
		case errors.Is(err, evaldb.ErrNotFound):
		case err != nil:
			return err
		default:
			found.add(got, want)
		}
	}
	if found.rows == 0 {
		return fmt.Errorf("the tables hold no position of %s", path)
	}
	b.atMost(fmt.Sprintf("error against %s, %d of %d rows", filepath.Base(path), found.rows, len(lines)), "%.1e", found.error, limit)
	return nil
}

// readValue returns a line's position, after its move if it has one, and the thrower's chance there.
func readValue(rules senet.Rules, line knownanswers.Line) (p senet.Position, win float64, err error) {
	if p, err = rules.ParsePosition(line["position"]); err != nil {
		return p, 0, err
	}
	if win, err = strconv.ParseFloat(line["win"], 64); err != nil || line["move"] == "" {
		return p, win, err
	}
	throw, move, err := rules.ParseMove(p, 0, line["move"])
	p, again := rules.Play(p, throw, move)
	if !again {
		win = 1 - win
	}
	return p, win, err
}

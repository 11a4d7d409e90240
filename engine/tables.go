package engine

import (
	"context"
	"errors"
	"time"

	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/senet"
)

// tables is the database and, for what that lacks, the endgames that are solved in memory.
type tables struct {
	db    *database        // nil for none
	small *endgames.Tables // nil for none
}

func openTables(options Options, rules senet.Rules, threads int) (t tables, err error) {
	if options.NoTables {
		return t, nil
	}
	t.small = endgames.New(rules, threads)
	if options.DB != "" {
		t.db, err = openDatabase(options.DB, rules)
	}
	return t, err
}

func (t tables) close() error {
	if t.small != nil {
		t.small.Close()
	}
	if t.db != nil {
		return t.db.Close()
	}
	return nil
}

// canSolve reports whether p is among the endgames.
func (t tables) canSolve(p senet.Position) bool { return t.small != nil && endgames.Covers(p) }

// probe is the tables as one request sees them.
type probe struct {
	tables
	ctx context.Context
	// until is when it stops waiting for a solve, and does without. The zero time is never.
	until time.Time
}

// Lookup implements search.Tables.
func (t *probe) Lookup(p senet.Position) (win float64, found bool, err error) {
	if t.db != nil {
		if win, found, err = t.db.Lookup(p); found || err != nil {
			return win, found, err
		}
	}
	if !t.canSolve(p) {
		return 0, false, nil
	}
	if win, found = t.small.Ready(p); found {
		return win, true, nil
	}
	return t.await(p)
}

func (t *probe) await(p senet.Position) (win float64, found bool, err error) {
	ctx := t.ctx
	if !t.until.IsZero() {
		if time.Until(t.until) <= 0 {
			return 0, false, nil
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, t.until)
		defer cancel()
	}
	win, err = t.small.Value(ctx, p)
	switch {
	case errors.Is(err, endgames.ErrClosed):
		return 0, false, errNotOpen
	case errors.Is(err, context.DeadlineExceeded):
		return 0, false, t.ctx.Err()
	}
	return win, err == nil, err
}

// giveUpBy brings until forward to a moment, if that is sooner.
func (t *probe) giveUpBy(moment time.Time) {
	if t.until.IsZero() || moment.Before(t.until) {
		t.until = moment
	}
}

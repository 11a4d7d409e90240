package engine

import (
	"cmp"
	"context"

	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// finder gives the value of a position for the side to throw, if it has one.
type finder func(senet.Position) (value Value, found bool, err error)

func exact(win float64, source Source) Value { return Value{Win: win, Exact: true, Source: source} }

func (e *Engine) finished(p senet.Position) (Value, bool, error) {
	if !p.Over() {
		return Value{}, false, nil
	}
	return exact(e.network.Rules.Score(p), Finished), true, nil
}

// solved tries a finished game, then the tables.
func (e *Engine) solved(p senet.Position) (Value, bool, error) {
	if p.Over() {
		return e.finished(p)
	}
	win, found, err := e.tables.Lookup(p)
	return exact(win, Table), found, err
}

// lookUp tries every source but the search, which it readies: only what it lacks is searched.
func (e *Engine) lookUp(p senet.Position) (Value, bool, error) {
	if value, found, err := e.solved(p); found || err != nil {
		return value, found, err
	}
	if err := e.fetch(); err != nil {
		return Value{}, false, err
	}
	openings := e.book()
	entry, found := openings.Probe(p)
	if !found {
		return Value{}, false, nil
	}
	return Value{Win: entry.Win, Exact: openings.Exact(), Source: Book, Margin: entry.Margin}, true, nil
}

// fill scores the moves that find has a value for, and returns the others.
func (r *ranking) fill(find finder) (open []*candidate, err error) {
	for _, throw := range r.throws {
		for _, c := range throw.moves {
			value, found, err := find(c.after)
			if err != nil {
				return nil, err
			}
			if found {
				c.set(value)
			} else {
				open = append(open, c)
			}
		}
	}
	return open, nil
}

// searchMoves scores and sorts the moves, searching those that cannot be looked up.
func (e *Engine) searchMoves(ctx context.Context, r *ranking, limits Limits) error {
	open, err := r.fill(e.lookUp)
	if err != nil {
		return err
	}
	defer r.sort()
	return r.score(open, func(positions []senet.Position) (search.Result, error) {
		if limits.Depth > 0 && limits.Time == 0 {
			return e.network.Search(ctx, positions, limits.Depth-1)
		}
		return e.network.Deepen(ctx, positions, cmp.Or(limits.Depth, MaxDepth)-1, cmp.Or(limits.Time, defaultTime))
	})
}

package engine

import (
	"github.com/senet/senet/senet"
)

// finder gives the value of a position for the side to throw, if it has one.
type finder func(senet.Position) (value Value, found bool, err error)

func exact(win float64, source Source) Value { return Value{Win: win, Exact: true, Source: source} }

func (e *squares) finished(p senet.Position) (Value, bool, error) {
	if !p.Over() {
		return Value{}, false, nil
	}
	return exact(e.board.Score(p), Finished), true, nil
}

// tabled tries a finished game, then the tables.
func (q *request) tabled(p senet.Position) (Value, bool, error) {
	if p.Over() {
		return q.finished(p)
	}
	win, found, err := q.probe.Lookup(p)
	return exact(win, Table), found, err
}

// lookUp tries every source but the search, which it readies: only what it lacks is searched.
func (q *request) lookUp(p senet.Position) (Value, bool, error) {
	if value, found, err := q.tabled(p); found || err != nil {
		return value, found, err
	}
	if err := q.fetch(); err != nil {
		return Value{}, false, err
	}
	openings := q.book()
	entry, found := openings.Probe(p)
	if !found {
		return Value{}, false, nil
	}
	return Value{Win: entry.Win, Exact: openings.Exact(), Source: Book, Margin: entry.Margin}, true, nil
}

// fill scores the moves that find has a value for, and returns the others. A book's estimates and a
// search's may lean different ways, so a throw takes the book's only if it needs no search.
func (r *ranking) fill(find finder) (open []*candidate, err error) {
	for _, throw := range r.throws {
		before := len(open)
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
		if len(open) == before {
			continue
		}
		for _, c := range throw.moves {
			if c.Source == Book && !c.Exact {
				open = append(open, c)
			}
		}
	}
	return open, nil
}

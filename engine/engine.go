// Package engine is the front door for Go programs: open an Engine for a rule set,
// then analyse positions or have it choose moves at a level.
//
// A value comes from the first of these that has it: a finished game, a table, the
// opening book, a search. No set-up is needed: endgames of up to four pieces, and
// all of Mehen, are solved in memory on first use.
package engine

import (
	"cmp"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/book"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// The most that Limits and Options may ask for.
const (
	MaxDepth   = 20
	MaxTime    = time.Hour
	MaxThreads = 256
)

const defaultTime = 100 * time.Millisecond

// ErrNoTable matches, by errors.Is, the error of level Perfect in a position that
// the tables lack.
var ErrNoTable = errors.New("no table holds this position")

// Options says what an Engine plays and where its values come from. The zero value
// is the standard rules with no database.
type Options struct {
	Rules   game.Rules
	DB      string // the folder of tables, which is only read and need not exist yet; empty for none
	Net     string // a network file to use in place of the shipped one
	Book    string // an opening book to use in place of the shipped one
	Threads int    // for each search; 0 means every core
	NoBook  bool   // skip the opening book
}

// Limits bounds a search, and has no effect on values that need none. With both
// fields set the search stops at whichever comes first; with neither it has 100 ms.
// Depth alone gives the same answer every time, on any number of threads.
type Limits struct {
	// Depth counts throws: 1 scores the positions straight after each move.
	Depth int
	// Time is overrun by a search that is the first to need an endgame solved in memory.
	Time time.Duration
}

func (l Limits) check() error {
	if l.Depth < 0 || l.Depth > MaxDepth {
		return notation.Errorf("the depth must be from 1 to %d, not %d", MaxDepth, l.Depth)
	}
	if l.Time < 0 || l.Time > MaxTime {
		return notation.Errorf("the time must be above 0 and at most %v, not %v", MaxTime, l.Time)
	}
	return nil
}

// Engine answers for one rule set, from [Open] until Close. It is safe for concurrent use.
//
// Each method refuses a state that is nil, is under other rules or fails its Check, with
// an error that matches [game.ErrBadInput]. A context's end stops a search with its error.
type Engine struct {
	rules game.Rules
	open  atomic.Bool

	// The rest is for the games on the thirty squares.
	tables     *tables
	book       func() *book.Book
	network    *search.Searcher
	positional *search.Searcher
}

// Open returns an Engine, which the caller must Close. Only the files that options
// name are read at once; the rest is loaded when first needed.
func Open(options Options) (*Engine, error) {
	if options.Threads < 0 || options.Threads > MaxThreads {
		return nil, notation.Errorf("threads must be from 1 to %d, not %d", MaxThreads, options.Threads)
	}
	if options.Threads == 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	e := &Engine{rules: options.Rules}
	e.open.Store(true)
	rules, ok := options.Rules.Senet()
	if !ok {
		if options.Net != "" || options.Book != "" {
			return nil, notation.Errorf("mehen is solved whole, so it has no use for %s", cmp.Or(options.Net, options.Book))
		}
		return e, nil
	}
	evaluator, err := openNetwork(options.Net, rules)
	if err != nil {
		return nil, err
	}
	if e.book, err = openBook(rules, options); err != nil {
		return nil, err
	}
	e.tables = openTables(options.DB, rules)
	e.network = &search.Searcher{Rules: rules, Evaluator: evaluator, Tables: e.tables, Threads: options.Threads}
	e.positional = &search.Searcher{Rules: rules, Evaluator: positional{rules}}
	return e, nil
}

func openBook(rules senet.Rules, options Options) (func() *book.Book, error) {
	switch {
	case options.NoBook:
		return func() *book.Book { return nil }, nil
	case options.Book != "":
		loaded, err := book.Load(options.Book, rules)
		return func() *book.Book { return loaded }, err
	}
	return sync.OnceValue(func() *book.Book { return book.Shipped(rules) }), nil
}

// Close releases the database. Later calls give an error, as may those that are running.
// Closing again does nothing.
func (e *Engine) Close() error {
	if e.open.Swap(false) && e.tables != nil && e.tables.db != nil {
		return e.tables.db.Close()
	}
	return nil
}

// Rules returns the rule set that the engine was opened for.
func (e *Engine) Rules() game.Rules { return e.rules }

// check returns why the engine cannot answer for a state, if it cannot.
func (e *Engine) check(state game.State) error {
	if !e.open.Load() {
		return errors.New("the engine is not open")
	}
	switch state.(type) {
	case game.Senet, game.Mehen:
	default:
		return notation.Errorf("a state must be a game.Senet or a game.Mehen, not %T", state)
	}
	if state.Rules() != e.rules {
		return notation.Errorf("the position is under the rules %s, but the engine was opened for %s", state.Rules(), e.rules)
	}
	return state.Check()
}

// Package engine is the front door for Go programs: open an Engine for a rule set,
// then analyse positions or have it choose moves at a level.
//
// A value comes from the first of these that has it: a finished game, a table, the
// opening book, a search. No set-up is needed: endgames of up to four pieces, and
// all of Mehen, are solved in memory on first use.
package engine

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/search"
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

	// NoTables leaves the network to itself: no database, no endgames in memory and no book.
	NoTables bool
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
		return badinput.Errorf("the depth must be from 1 to %d, not %d", MaxDepth, l.Depth)
	}
	if l.Time < 0 || l.Time > MaxTime {
		return badinput.Errorf("the time must be above 0 and at most %v, not %v", MaxTime, l.Time)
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
	fetch      func() error // sets the book and the network, unless they are set
	book       func() *book.Book
	network    *search.Searcher
	borrowed   string // see BorrowedNetwork
	positional *search.Searcher
}

// Open returns an Engine, which the caller must Close. Only the files that options
// name are read at once; the rest is loaded when first needed.
func Open(options Options) (*Engine, error) { return OpenWith(options, Files{}) }

// OpenWith is Open with a network or a book that is already in memory. The engine keeps
// neither slice.
func OpenWith(options Options, files Files) (*Engine, error) {
	e, err := openBare(options, files)
	if err == nil && e.network != nil {
		err = e.take(options, files)
	}
	if err != nil {
		return nil, cmp.Or(err, e.Close())
	}
	return e, nil
}

// openBare returns an Engine that has yet to take its network and its book.
func openBare(options Options, files Files) (e *Engine, err error) {
	if options.Threads < 0 || options.Threads > MaxThreads {
		return nil, badinput.Errorf("threads must be from 1 to %d, not %d", MaxThreads, options.Threads)
	}
	if err := files.check(options); err != nil {
		return nil, err
	}
	e = &Engine{rules: options.Rules, fetch: func() error { return nil }}
	e.open.Store(true)
	rules, ok := options.Rules.Senet()
	if !ok && options.NoTables {
		return nil, badinput.Errorf("mehen has no network, so it cannot be played without its table")
	} else if !ok {
		return e, nil
	}
	if e.tables, err = openTables(options, rules); err != nil {
		return nil, err
	}
	threads := cmp.Or(options.Threads, runtime.GOMAXPROCS(0))
	e.network = &search.Searcher{Rules: rules, Tables: e.tables, Threads: threads}
	e.positional = &search.Searcher{Rules: rules, Evaluator: positional{rules}}
	return e, nil
}

// take gives the engine its network and its book.
func (e *Engine) take(options Options, files Files) error {
	evaluator, err := openNetwork(e.network.Rules, options.Net, files.Net)
	if err != nil {
		return err
	}
	e.network.Evaluator, e.borrowed = evaluator, evaluator.borrowed
	options.NoBook = options.NoBook || options.NoTables
	e.book, err = openBook(e.network.Rules, options, files.Book)
	return err
}

// Close releases the database. Later calls give an error, as may those that are running.
// Closing again does nothing.
func (e *Engine) Close() error {
	if e != nil && e.open.Swap(false) && e.tables != nil && e.tables.db != nil {
		return e.tables.db.Close()
	}
	return nil
}

// Rules returns the rule set that the engine was opened for.
func (e *Engine) Rules() game.Rules {
	if e == nil {
		return game.Rules{}
	}
	return e.rules
}

// check returns why the engine cannot answer for a state, if it cannot.
func (e *Engine) check(state game.State) error {
	if e == nil || !e.open.Load() {
		return errors.New("the engine is not open")
	}
	switch state.(type) {
	case game.Senet, game.Mehen:
	default:
		return badinput.Errorf("a state must be a game.Senet or a game.Mehen, not %T", state)
	}
	if state.Rules() != e.rules {
		return badinput.Errorf("the position is under the rules %s, but the engine was opened for %s", state.Rules(), e.rules)
	}
	return state.Check()
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return badinput.Errorf("the context is nil: give context.Background() for none")
	}
	return nil
}

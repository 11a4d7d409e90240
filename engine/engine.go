// Package engine is the front door for Go programs: open an Engine for a rule set,
// then analyse positions or have it choose moves at a level.
//
// A value comes from the first of these that has it: a finished game, a table, the
// opening book, a search. No set-up is needed: endgames of up to four pieces, and
// all of Mehen, are solved in memory on first use.
package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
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
	Net     string // a network file or an opponent file to use in place of the shipped network
	Fitted  string // the folder in which `senet train` keeps networks, to take one from if no other is given; empty for none
	Book    string // an opening book to use in place of the shipped one
	Threads int    // for each search or solve; 0 means every core
	NoBook  bool   // skip the opening book

	// Files is a network or a book that is already in memory, in place of Net or Book. The
	// engine keeps neither slice.
	Files Files
	// Fetch, unless nil, gives the Files when a request first needs the book or the network, as
	// Mehen, the levels below Hard and an analysis of a small endgame never do. If it fails, so
	// does that request, and the next one calls it again.
	Fetch func(game.Rules) (Files, error)

	// NoTables leaves the network to itself: no database, no endgames in memory and no book.
	NoTables bool
}

// Limits bounds the work on values that cannot be looked up. With both fields set a search
// stops at whichever comes first. With neither it has 100 ms, after any solve that makes a
// move exact. Depth alone gives the same answer every time, on any number of threads.
type Limits struct {
	// Depth counts throws: 1 scores the positions straight after each move.
	Depth int
	// Time covers the solve of an endgame too. If it cuts that short the answer is an estimate,
	// and the solve goes on in the next request that needs it.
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
// an error that matches [game.ErrBadInput]. A context's end stops a search or a solve with its
// error, but not a look-up. A solve gives way to an estimate shortly before the context's deadline.
type Engine struct {
	rules game.Rules
	open  atomic.Bool
	expert
}

// An expert does an Engine's work for one kind of game. What it is given has been checked.
type expert interface {
	analyze(context.Context, game.State, Limits) (*Analysis, error)
	examine(context.Context, game.State) (*Analysis, error)
	value(context.Context, game.State, Limits) (Value, error)
	solved(game.State) (bool, error)
	choose(context.Context, game.State, Player, *rand.Rand) (game.Action, error)
	rank(context.Context, game.State, Player, *rand.Rand) (*Analysis, error)
	pick(context.Context, game.Side, []game.State, Player, *rand.Rand) ([]*candidate, error)
	hasOpponentFile() bool
	borrowedNetwork() string
	close() error
}

var errNotOpen = errors.New("the engine is not open")

// Open returns an Engine, which the caller must Close. Only the files that options
// name or hold are read at once; the rest is loaded when first needed.
func Open(options Options) (e *Engine, err error) {
	if options.Threads < 0 || options.Threads > MaxThreads {
		return nil, badinput.Errorf("threads must be from 1 to %d, not %d", MaxThreads, options.Threads)
	}
	if err := options.checkFiles(); err != nil {
		return nil, err
	}
	e = &Engine{rules: options.Rules}
	if board, ok := options.Rules.Senet(); ok {
		e.expert, err = openSquares(board, options)
	} else {
		e.expert, err = openMehen(options)
	}
	if err != nil {
		return nil, err
	}
	e.open.Store(true)
	return e, nil
}

// Close stops any solve and releases the database. Later calls give an error, as may those
// that are running. Closing again does nothing.
func (e *Engine) Close() error {
	if e == nil || !e.open.Swap(false) {
		return nil
	}
	return e.close()
}

// Rules returns the rule set that the engine was opened for.
func (e *Engine) Rules() game.Rules {
	if e == nil {
		return game.Rules{}
	}
	return e.rules
}

// BorrowedNetwork returns "general" if the engine's network is the one that learnt many rule sets,
// whose estimates are rougher, and "" if it was made for the engine's own.
func (e *Engine) BorrowedNetwork() string {
	if e == nil || e.expert == nil {
		return ""
	}
	return e.borrowedNetwork()
}

func (e *Engine) checkOpen() error {
	if e == nil || !e.open.Load() {
		return errNotOpen
	}
	return nil
}

// check returns why the engine cannot answer for a state, if it cannot.
func (e *Engine) check(state game.State) error {
	if err := e.checkOpen(); err != nil {
		return err
	}
	switch state.(type) {
	case game.Senet, game.Mehen:
	default:
		return badinput.Errorf("a state must be a game.Senet or a game.Mehen, not %T", state)
	}
	if state.Rules() != e.rules {
		return badinput.Errorf("the position is under the rules %s, but the engine was opened for %s", state.Rules().Short(), e.rules.Short())
	}
	return state.Check()
}

func checkContext(ctx context.Context) error {
	if ctx == nil {
		return badinput.Errorf("the context is nil: give context.Background() for none")
	}
	return nil
}

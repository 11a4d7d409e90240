// Package lobby keeps online tables: two seats, a game and a chat, found by a short
// code. It throws the sticks, checks every action, and stores a change before any
// player can see it. It knows nothing of HTTP.
package lobby

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/notation"
)

// maxTables bounds memory, and keeps most codes unused and so hard to guess.
const maxTables = 10_000

var (
	errNoTable    = notation.Errorf("no table has that code: check it with your friend, or open a new table")
	errSeatsTaken = notation.Errorf("both seats at that table are taken")
	errLobbyFull  = notation.Errorf("this server has no room for another table: try again later")
)

// Options are a lobby's limits.
type Options struct {
	Idle            time.Duration // how long a table lasts with no move or chat
	TablesPerClient int           // open tables that one client has started
}

// Visitor is somebody who asks for a seat.
type Visitor struct {
	Client string // whom the limits count against, such as an address
	Name   string // shown to the opponent; may be empty
	Secret string // chosen by the visitor, and shown again to get the same seat back
}

// Lobby is the set of tables. It is safe for concurrent use.
type Lobby struct {
	options Options
	store   *store

	mu      sync.Mutex // never taken while a table's is held
	tables  map[string]*table
	started map[string]int // open tables, by the client that started them
	guesses codeGuesses
}

// Open opens the tables kept in dir, which only one process can use at a time. It
// drops each table that it cannot read, and tells warn.
func Open(dir string, options Options, warn func(error)) (*Lobby, error) {
	store, err := openStore(dir)
	if err != nil {
		return nil, fmt.Errorf("online tables in %s: %w", dir, err)
	}
	l := &Lobby{options: options, store: store, tables: map[string]*table{}, started: map[string]int{}, guesses: codeGuesses{}}
	err = store.load(func(code string, value []byte) error {
		t, err := restoreTable(store, code, value)
		switch {
		case errors.Is(err, errNewerFormat):
			return err
		case err != nil:
			warn(fmt.Errorf("online table %s is damaged, and is dropped: %w", code, err))
			return store.remove(code)
		}
		l.tables[code] = t
		return nil
	})
	if err == nil {
		err = l.Expire()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("online tables in %s: %w", dir, err), store.close())
	}
	return l, nil
}

// Close closes the store. No seat may be used afterwards.
func (l *Lobby) Close() error { return l.store.close() }

// Start opens a table and seats the visitor, on a side drawn by lot.
func (l *Lobby) Start(v Visitor, rules game.Rules) (*Seat, error) {
	host, err := newPlayer(v)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.tables) >= maxTables {
		return nil, errLobbyFull
	}
	if l.started[v.Client] >= l.options.TablesPerClient {
		return nil, notation.Errorf("your address has %d tables open, which is the limit: close one first", l.options.TablesPerClient)
	}
	code := newCode()
	for l.tables[code] != nil {
		code = newCode()
	}
	t := &table{store: l.store, code: code, starter: v.Client}
	if err := t.commit(newSitting(rules, host)); err != nil {
		return nil, err
	}
	l.tables[code] = t
	l.started[v.Client]++
	meter.OnlineTables.Set(float64(len(l.tables)))
	return l.seat(t, host, false)
}

// Join gives the visitor the seat that their secret holds, or else the empty one.
// Someone who has tried too many wrong codes can only return to their own seat.
func (l *Lobby) Join(v Visitor, typed string) (*Seat, error) {
	guest, err := newPlayer(v)
	if err != nil {
		return nil, err
	}
	code, err := parseCode(typed)
	if err != nil {
		return nil, err
	}
	// The lock is held throughout, so that guesses made at once are all counted.
	l.mu.Lock()
	defer l.mu.Unlock()
	barred := l.guesses.barred(v.Client)
	seat, err := l.seat(l.tables[code], guest, !barred)
	if errors.Is(err, errNoTable) || errors.Is(err, errSeatsTaken) {
		if barred {
			return nil, errTooManyGuesses
		}
		l.guesses.count(v.Client)
	}
	return seat, err
}

func (l *Lobby) seat(t *table, p player, mayTakeEmpty bool) (*Seat, error) {
	if t == nil {
		return nil, errNoTable
	}
	seat := &Seat{lobby: l, table: t, changed: make(chan struct{}, 1)}
	if err := t.admit(seat, p, mayTakeEmpty); err != nil {
		return nil, err
	}
	return seat, nil
}

// Expire closes the tables that have been idle for too long. Call it now and then.
func (l *Lobby) Expire() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.guesses.forget()
	meter.OnlineTables.Set(float64(len(l.tables)))
	for _, t := range l.tables {
		if t.expired(l.options.Idle) {
			if err := l.remove(t, errExpired); err != nil {
				return err
			}
		}
	}
	return nil
}

// remove ends a table, and tells its players why. The caller holds l.mu.
func (l *Lobby) remove(t *table, why error) error {
	if l.tables[t.code] != t {
		return nil
	}
	if err := t.end(why); err != nil {
		return err
	}
	delete(l.tables, t.code)
	if l.started[t.starter]--; l.started[t.starter] <= 0 {
		delete(l.started, t.starter)
	}
	meter.OnlineTables.Set(float64(len(l.tables)))
	return nil
}

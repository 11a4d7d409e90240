// Package lobby keeps rooms, which players know as online tables: two seats, a game and
// a chat, found by a short code. It makes the throws, checks every action, and stores a
// change before any player can see it. It knows nothing of HTTP.
package lobby

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
)

// maxRooms bounds memory, and keeps most codes unused and so hard to guess.
const maxRooms = 10_000

// maxClosed is how many closed rooms stay in memory, for a player who was away to see the game.
const maxClosed = 1000

var (
	errNoRoom     = badinput.Errorf("no open table has that code: either it has closed, or the code is mistyped")
	errSeatsTaken = badinput.Errorf("both seats at that table are taken")
	errLobbyFull  = badinput.Errorf("this server has no room for another table: try again later")
)

// Options are a lobby's limits.
type Options struct {
	Idle           time.Duration // how long a room lasts with no move or chat
	RoomsPerClient int           // open rooms that one client has started
}

// Visitor is somebody who asks for a seat.
type Visitor struct {
	Client string // whom the limits count against, such as an address
	Name   string // shown to the opponent; may be empty
	Secret string // chosen by the visitor, and shown again to get the same seat back
}

// Lobby is the set of rooms. It is safe for concurrent use.
type Lobby struct {
	options Options
	store   *store

	mu       sync.Mutex // never taken while a room's is held
	rooms    map[string]*room
	closed   []*room        // the latest last; their sittings no longer change
	started  map[string]int // open rooms, by the client that started them
	guesses  codeGuesses
	version1 []string // the files of a version 1 store, until its rooms all have their own
}

// Open opens the rooms kept in dir, which only one process can use at a time. Neither
// damage nor a full disk stops it: it tells warn, and deletes nothing that it cannot read.
func Open(dir string, options Options, warn func(error)) (*Lobby, error) {
	store, err := openStore(dir)
	if err != nil {
		return nil, fmt.Errorf("online tables in %s: %w", dir, err)
	}
	l := &Lobby{options: options, store: store, rooms: map[string]*room{}, started: map[string]int{}, guesses: codeGuesses{}}
	if err := l.load(warn); err != nil {
		return nil, errors.Join(fmt.Errorf("online tables in %s: %w", dir, err), store.close())
	}
	if err := l.Expire(); err != nil {
		warn(err)
	}
	return l, nil
}

// Close closes the store. No seat may be used afterwards.
func (l *Lobby) Close() error { return l.store.close() }

// Start opens a room and seats the visitor, on a side drawn by lot.
func (l *Lobby) Start(v Visitor, rules game.Rules) (*Seat, error) {
	host, err := newPlayer(v)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.rooms) >= maxRooms {
		return nil, errLobbyFull
	}
	if l.started[v.Client] >= l.options.RoomsPerClient {
		return nil, badinput.Errorf("your address has %d tables open, which is the limit: close one first", l.options.RoomsPerClient)
	}
	code := newCode()
	for l.rooms[code] != nil || l.store.holds(code) {
		code = newCode()
	}
	r := &room{file: l.store.file(code), code: code, starter: v.Client}
	if err := r.commit(newSitting(rules, host)); err != nil {
		return nil, err
	}
	l.rooms[code] = r
	l.started[v.Client]++
	counters.OnlineTables.Set(float64(len(l.rooms)))
	return l.seat(r, host, false)
}

// Join gives the visitor the seat that their secret holds, or else the empty one.
func (l *Lobby) Join(v Visitor, typed string) (*Seat, error) { return knock(l, v, typed, l.seat) }

// Invitation is what may be seen of a room before joining it.
type Invitation struct {
	Code  string     `json:"code"`
	Rules game.Rules `json:"rules"`
	From  string     `json:"from"` // the other player's name
}

// Peek describes a room that the visitor could join, and changes nothing in it.
func (l *Lobby) Peek(v Visitor, typed string) (Invitation, error) {
	return knock(l, v, typed, (*room).invite)
}

// knock finds the room that a code names, and has enter answer the visitor. Someone who has
// tried too many wrong codes can only return to their own seat.
func knock[T any](l *Lobby, v Visitor, typed string, enter func(r *room, p player, mayTakeEmpty bool) (T, error)) (answer T, err error) {
	guest, err := newPlayer(v)
	if err != nil {
		return answer, err
	}
	code, err := parseCode(typed)
	if err != nil {
		return answer, err
	}
	// The lock is held throughout, so that guesses made at once are all counted.
	l.mu.Lock()
	defer l.mu.Unlock()
	barred := l.guesses.barred(v.Client)
	err = errNoRoom
	if r := l.find(code, guest); r != nil {
		answer, err = enter(r, guest, !barred)
	}
	if errors.Is(err, errNoRoom) || errors.Is(err, errSeatsTaken) {
		if barred {
			return answer, errTooManyGuesses
		}
		l.guesses.count(v.Client)
	}
	return answer, err
}

// find returns the open room with a code, or else a closed one in which p had a seat.
func (l *Lobby) find(code string, p player) *room {
	if r := l.rooms[code]; r != nil {
		return r
	}
	for _, r := range slices.Backward(l.closed) {
		if r.code != code {
			continue
		}
		if _, err := r.sitting.placeFor(p, false); err == nil {
			return r
		}
	}
	return nil
}

func (l *Lobby) seat(r *room, p player, mayTakeEmpty bool) (*Seat, error) {
	seat := &Seat{lobby: l, room: r, changed: make(chan struct{}, 1)}
	if err := r.admit(seat, p, mayTakeEmpty); err != nil {
		return nil, err
	}
	return seat, nil
}

// Expire closes the rooms that have been idle for too long, and goes on with a migration
// that the disk has held up. Call it now and then.
func (l *Lobby) Expire() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.guesses.forget()
	counters.OnlineTables.Set(float64(len(l.rooms)))
	for _, r := range l.rooms {
		if r.expired(l.options.Idle) {
			if err := l.remove(r, errExpired, l.store.remove); err != nil {
				return err
			}
		}
	}
	if err := l.finishMigration(); err != nil {
		return fmt.Errorf("the online tables of version 1 stay in their old files for now: %w", err)
	}
	return nil
}

// remove ends a room, and tells its players why. The caller holds l.mu.
func (l *Lobby) remove(r *room, why error, erase func(code string) error) error {
	if l.rooms[r.code] != r {
		return nil
	}
	if err := r.end(why, erase); err != nil {
		return err
	}
	delete(l.rooms, r.code)
	if r.sitting.worthKeeping() {
		l.closed = append(l.closed[max(0, len(l.closed)-maxClosed+1):], r)
	}
	if l.started[r.starter]--; l.started[r.starter] <= 0 {
		delete(l.started, r.starter)
	}
	counters.OnlineTables.Set(float64(len(l.rooms)))
	return nil
}

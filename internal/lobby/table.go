package lobby

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
)

const (
	chatBurst = 5 // lines that a seat may send at once
	chatWait  = 2 * time.Second
	abandoned = time.Hour
)

// The reasons for which a seat ends.
var (
	errExpired  = notation.Errorf("the table was closed after standing idle")
	errClosed   = notation.Errorf("a player has closed the table")
	errReplaced = notation.Errorf("this seat is now open in another window")
	errLeft     = notation.Errorf("you have left this seat")
)

// table is a sitting with the players who are present at it.
type table struct {
	store   *store
	code    string
	starter string // the client that it counts against; not stored

	mu       sync.Mutex
	sitting  sitting
	present  [2]*Seat
	chatRate [2]*rate.Limiter // by seat, so that coming back does not renew it
}

// commit stores next, and only then shows it. The caller holds t.mu.
func (t *table) commit(next sitting) error {
	next.Changed = time.Now()
	value, err := next.encode()
	if err == nil {
		err = t.store.save(t.code, value)
	}
	if err != nil {
		return fmt.Errorf("saving online table %s: %w", t.code, err)
	}
	t.sitting = next
	t.notify()
	return nil
}

func (t *table) notify() {
	for _, seat := range t.present {
		if seat != nil {
			seat.Wake()
		}
	}
}

// admit connects seat to the place that p holds, or may take, and ends any earlier
// connection to that place.
func (t *table) admit(seat *Seat, p player, mayTakeEmpty bool) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	seat.index = slices.IndexFunc(t.sitting.Players[:], func(held player) bool { return held.Key == p.Key })
	if seat.index < 0 {
		if !mayTakeEmpty || t.sitting.full() {
			return errSeatsTaken
		}
		next := t.sitting
		seat.index, next.Players[1] = 1, p
		if err := t.commit(next); err != nil {
			return err
		}
	}
	if t.chatRate[seat.index] == nil {
		t.chatRate[seat.index] = rate.NewLimiter(rate.Every(chatWait), chatBurst)
	}
	t.dismiss(seat.index, errReplaced)
	t.present[seat.index] = seat
	t.notify()
	return nil
}

// dismiss ends the connection to one place, if there is one. The caller holds t.mu.
func (t *table) dismiss(index int, why error) {
	if seat := t.present[index]; seat != nil {
		seat.ended = why
		t.notify()
		t.present[index] = nil
	}
}

// expired reports whether the table has stood idle for too long. One with no game in
// progress and nobody present goes sooner, as it counts against whoever started it.
func (t *table) expired(idle time.Duration) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.present == [2]*Seat{} && (!t.sitting.full() || t.sitting.state.Step() == game.Over) {
		idle = min(idle, abandoned)
	}
	return time.Since(t.sitting.Changed) >= idle
}

func (t *table) end(why error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.store.remove(t.code); err != nil {
		return fmt.Errorf("removing online table %s: %w", t.code, err)
	}
	t.dismiss(0, why)
	t.dismiss(1, why)
	return nil
}

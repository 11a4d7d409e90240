package lobby

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/senet/senet/internal/base/badinput"
)

const (
	chatBurst = 5 // lines that a seat may send at once
	chatWait  = 2 * time.Second
	abandoned = time.Hour
)

// ErrNotSaved marks a change that was refused because the disk would not take it. The room
// is as it was, and the change can be asked for again.
var ErrNotSaved = errors.New("could not be saved")

// The reasons for which a seat ends.
var (
	errExpired  = badinput.Errorf("the table was closed after standing idle")
	errClosed   = badinput.Errorf("a player has closed the table")
	errReplaced = badinput.Errorf("this seat is now open in another window")
	errLeft     = badinput.Errorf("you have left this seat")
)

// Fate tells a page what an error means for the seat: its room has "closed", or is "unknown",
// or the seat is "elsewhere". It is empty for any other error.
func Fate(err error) string {
	switch {
	case errors.Is(err, errExpired), errors.Is(err, errClosed):
		return "closed"
	case errors.Is(err, errNoRoom):
		return "unknown"
	case errors.Is(err, errReplaced):
		return "elsewhere"
	}
	return ""
}

// room is a sitting with the players who are present in it.
type room struct {
	code    string
	starter string // the client that it counts against; not stored

	mu       sync.Mutex
	file     roomFile
	sitting  sitting
	present  [2]*Seat
	ended    error            // why it has closed, if it has
	chatRate [2]*rate.Limiter // by seat, so that coming back does not renew it
}

// commit stores next, and only then shows it. The caller holds r.mu.
func (r *room) commit(next sitting) error {
	next.Changed = time.Now()
	if err := r.save(&next); err != nil {
		return err
	}
	r.sitting = next
	r.notify()
	return nil
}

func (r *room) save(s *sitting) error {
	value, err := s.encode()
	if err == nil {
		err = r.file.save(value)
	}
	if err != nil {
		return fmt.Errorf("online table %s %w: %w", r.code, ErrNotSaved, err)
	}
	return nil
}

// saveIfNew gives a file to a room that came from a version 1 store.
func (r *room) saveIfNew() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.file.saves > 0 {
		return nil
	}
	return r.save(&r.sitting)
}

func (r *room) notify() {
	for _, seat := range r.present {
		if seat != nil {
			seat.Wake()
		}
	}
}

// admit connects seat to the place that p holds, or may take, and ends any earlier
// connection to that place.
func (r *room) admit(seat *Seat, p player, mayTakeEmpty bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	var err error
	if seat.index, err = r.sitting.placeFor(p, mayTakeEmpty); err != nil {
		return err
	}
	if r.ended != nil {
		seat.ended, seat.lastNews = r.ended, true
		seat.Wake()
		return nil
	}
	if r.sitting.Players[seat.index].Key != p.Key {
		next := r.sitting
		next.Players[seat.index] = p
		if err := r.commit(next); err != nil {
			return err
		}
	}
	if r.chatRate[seat.index] == nil {
		r.chatRate[seat.index] = rate.NewLimiter(rate.Every(chatWait), chatBurst)
	}
	r.dismiss(seat.index, errReplaced)
	r.present[seat.index] = seat
	r.notify()
	return nil
}

// invite describes the room to somebody whom admit would let in.
func (r *room) invite(p player, mayTakeEmpty bool) (Invitation, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	place, err := r.sitting.placeFor(p, mayTakeEmpty)
	if err != nil {
		return Invitation{}, err
	}
	return Invitation{r.code, r.sitting.state.Rules(), r.sitting.Players[place^1].Name}, nil
}

// dismiss ends the connection to one place, if there is one. The caller holds r.mu.
func (r *room) dismiss(index int, why error) {
	if seat := r.present[index]; seat != nil {
		seat.ended = why
		r.notify()
		r.present[index] = nil
	}
}

// expired reports whether the room has stood idle for too long. One with no game in
// progress and nobody present goes sooner, as it counts against whoever started it.
func (r *room) expired(idle time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.present == [2]*Seat{} && (!r.sitting.full() || r.sitting.over()) {
		idle = min(idle, abandoned)
	}
	return time.Since(r.sitting.Changed) >= idle
}

// end dismisses the players, if erase can remove the room from the store.
func (r *room) end(why error, erase func(code string) error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := erase(r.code); err != nil {
		return fmt.Errorf("the closing of online table %s %w: %w", r.code, ErrNotSaved, err)
	}
	r.ended = why
	for index, seat := range r.present {
		if seat != nil {
			seat.lastNews = r.sitting.worthKeeping()
		}
		r.dismiss(index, why)
	}
	return nil
}

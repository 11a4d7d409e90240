package lobby

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

var (
	host     = Visitor{Client: "a", Name: "Host", Secret: "the host's long secret"}
	guest    = Visitor{Client: "b", Name: "Guest", Secret: "the guest's long secret"}
	stranger = Visitor{Client: "c", Secret: "a stranger's long secret"}
	limits   = Options{Idle: 24 * time.Hour, RoomsPerClient: 3}
)

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %v, want %v", got, want)
	}
}

func openLobby(t *testing.T, dir string) *Lobby {
	t.Helper()
	l := must.Get(Open(dir, limits, func(err error) { t.Error(err) }))
	t.Cleanup(func() { wantError(t, l.Close(), nil) })
	return l
}

// sit fills a room, and returns its seats by side.
func sit(l *Lobby, rules string) (seats [2]*Seat) {
	first := must.Get(l.Start(host, must.Get(game.ParseRules(rules))))
	second := must.Get(l.Join(guest, first.room.code))
	for _, seat := range []*Seat{first, second} {
		seats[must.Get(seat.News()).You] = seat
	}
	return seats
}

func TestASeatIsKeptForItsPlayer(t *testing.T) {
	l := openLobby(t, t.TempDir())
	first := must.Get(l.Start(host, game.Rules{}))
	code := must.Get(first.News()).Code
	wantError(t, first.Act(0, ThrowSticks), errNoOpponent)

	second := must.Get(l.Join(guest, " "+strings.ToLower(code[:2]+"-"+code[2:])))
	side := must.Get(second.News()).You
	second.Leave()
	if p := must.Get(first.News()).Players[side]; p != (Player{Name: "Guest", Seated: true}) {
		t.Errorf("a guest who has dropped out is shown as %+v", p)
	}
	_, err := l.Join(stranger, code)
	wantError(t, err, errSeatsTaken)

	back := must.Get(l.Join(guest, code))
	if got := must.Get(back.News()).You; got != side {
		t.Errorf("came back on side %d, not %d", got, side)
	}
	must.Get(l.Join(guest, code))
	wantError(t, back.Say("hello"), errReplaced)
	back.Leave()
	if !must.Get(first.News()).Players[side].Present {
		t.Error("the old window's leaving ended the new one's seat")
	}
}

func TestWrongCodesAreLimited(t *testing.T) {
	l := openLobby(t, t.TempDir())
	code := must.Get(l.Start(host, game.Rules{})).room.code
	wrong := "2222"
	if code == wrong {
		wrong = "3333"
	}
	for range wrongCodes {
		_, err := l.Join(stranger, wrong)
		wantError(t, err, errNoRoom)
	}
	for _, tried := range []string{wrong, code} {
		_, err := l.Join(stranger, tried)
		wantError(t, err, errTooManyGuesses)
	}
	must.Get(l.Join(Visitor{Client: stranger.Client, Secret: host.Secret}, code))
	must.Get(l.Join(guest, code))
}

func TestAPeekShowsOnlyWhatJoiningWould(t *testing.T) {
	l, mehen := openLobby(t, t.TempDir()), must.Get(game.ParseRules("mehen"))
	code := must.Get(l.Start(host, mehen)).room.code
	if got := must.Get(l.Peek(stranger, strings.ToLower(code))); got != (Invitation{code, mehen, "Host"}) {
		t.Errorf("got %+v", got)
	}
	must.Get(l.Join(guest, code))
	must.Get(l.Peek(guest, code))
	for range wrongCodes {
		_, err := l.Peek(stranger, code)
		wantError(t, err, errSeatsTaken)
	}
	_, err := l.Peek(stranger, code)
	wantError(t, err, errTooManyGuesses)
}

func TestRoomsForEachClientAreLimited(t *testing.T) {
	l := openLobby(t, t.TempDir())
	var last *Seat
	for range limits.RoomsPerClient {
		last = must.Get(l.Start(host, game.Rules{}))
	}
	_, err := l.Start(host, game.Rules{})
	wantError(t, err, game.ErrBadInput)
	must.Get(l.Start(guest, game.Rules{}))

	wantError(t, last.CloseRoom(), nil)
	wantError(t, last.CloseRoom(), nil)
	must.Get(l.Start(host, game.Rules{}))
	_, err = l.Start(host, game.Rules{})
	wantError(t, err, game.ErrBadInput)
}

func TestIdleRoomsExpire(t *testing.T) {
	dir := t.TempDir()
	l := openLobby(t, dir)
	idle, busy := sit(l, "")[0], sit(l, "")[0]
	idle.room.sitting.Changed = time.Now().Add(-limits.Idle)
	unjoined := must.Get(l.Start(host, game.Rules{}))
	for _, seat := range []*Seat{unjoined, busy} {
		seat.room.sitting.Changed = time.Now().Add(-abandoned)
	}
	unjoined.Leave()
	wantError(t, l.Expire(), nil)
	_, err := idle.News()
	wantError(t, err, errExpired)
	wantError(t, l.Close(), nil)

	l = openLobby(t, dir)
	for _, seat := range []*Seat{idle, unjoined} {
		_, err = l.Join(host, seat.room.code)
		wantError(t, err, errNoRoom)
	}
	must.Get(l.Join(host, busy.room.code))
}

func TestBadVisitorsAreRefused(t *testing.T) {
	l := openLobby(t, t.TempDir())
	for _, c := range []struct {
		visitor    Visitor
		code, want string
	}{
		{Visitor{Secret: "short"}, "ABCD", "at least 16"},
		{Visitor{Secret: host.Secret, Name: strings.Repeat("é", maxName+1)}, "ABCD", "25 characters"},
		{host, "AB0D", "never 0"},
		{host, "ABCDE", "has 4 letters"},
	} {
		if _, err := l.Join(c.visitor, c.code); !errors.Is(err, game.ErrBadInput) || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v with code %s: got %v, want %q", c.visitor, c.code, err, c.want)
		}
	}
}

package server

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/lobby"
)

func wantOneLineOfBadInput(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, game.ErrBadInput) || strings.ContainsAny(err.Error(), "\r\n") {
		t.Errorf("got the error %q", err)
	}
}

// FuzzMessages sends requests, one a line, from both seats by turns.
func FuzzMessages(f *testing.F) {
	f.Add(`{"type":"start","rules":"mehen","secret":"0123456789abcdef"}`, `{"type":"act","at":0,"action":"3"}`+"\n"+`{"type":"act","at":1,"action":"2"}`)
	f.Add(`{"type":"join","code":"ab-cd","secret":"0123456789abcdef"}`, `{"type":"act","action":"throw"}`)
	f.Add(`{"type":"start","secret":"0123456789abcdef"}`, `{"type":"act","action":"throw"}`+"\n\n"+`{"type":"act","at":1,"action":"9-11"}`)
	f.Add(`{"type":"start","name":"\ud800","secret":"0123456789abcdef"}`, `{"type":"say","text":"<b>\u0000"}`+"\n"+`{"type":"look"}`)
	f.Add(`{"type":"start","secret":"0123456789abcdef"}`, `{"type":"rematch","at":-1}`+"\n"+`{"type":"close"}`)
	f.Add(`{"type":"start","secret":"0123456789abcdef"}`, `{"type":"rematch"}`+"\n"+`{"type":"decline"}`)
	f.Add(`{"type":"peek","code":"ABCD","secret":"0123456789abcdef"}`, "")
	f.Add(`{"type":"start","secret":"0123456789abcdef"}`, `{"type":"resign","confirm":true}`+"\n"+`{"type":"resign","at":9}`)
	s := &server{Config: Config{Lobby: claim(f, f.TempDir(), 1)}}
	rooms := must.Get(s.Lobby.Take())
	f.Fuzz(func(t *testing.T, hello, requests string) {
		host, _, err := s.welcome("client", []byte(hello))
		if host == nil { // as no room is open, even a peek is refused
			wantOneLineOfBadInput(t, err)
			return
		}
		defer host.CloseRoom() //nolint:errcheck // the next run would be refused a room
		before := must.Get(host.News())
		var seats [2]*lobby.Seat
		seats[before.You], seats[before.You.Other()] = host, must.Get(rooms.Join(lobby.Visitor{Secret: guestSecret}, before.Code))
		for i, request := range strings.Split(requests, "\n") {
			_, err := carryOut(seats[i%2], []byte(request))
			after, ended := host.News()
			if ended != nil {
				return
			}
			must.Get(json.Marshal(describe(after)))
			if err != nil {
				wantOneLineOfBadInput(t, err)
				if after.At != before.At || after.State != before.State || after.Chat != nil {
					t.Errorf("%q was refused, but changed %+v to %+v", request, before, after)
				}
			}
			before = after
		}
	})
}

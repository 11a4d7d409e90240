package server

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/lobby"
	"github.com/senet/senet/internal/must"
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
	tables := must.Get(lobby.Open(f.TempDir(), lobby.Options{Idle: time.Hour, TablesPerClient: 1}, nil))
	defer tables.Close()
	s := &server{Config: Config{Lobby: tables}}
	f.Fuzz(func(t *testing.T, hello, requests string) {
		host, err := s.seat("client", []byte(hello))
		if err != nil {
			wantOneLineOfBadInput(t, err)
			return
		}
		defer host.CloseTable() //nolint:errcheck // the next run would be refused a table
		before := must.Get(host.News())
		var seats [2]*lobby.Seat
		seats[before.You], seats[before.You.Other()] = host, must.Get(tables.Join(lobby.Visitor{Secret: guestSecret}, before.Code))
		for i, request := range strings.Split(requests, "\n") {
			err := carryOut(seats[i%2], []byte(request))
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

func FuzzStep(f *testing.F) {
	f.Add("standard,backward", "15,26/25,28 c", "1", "26-27")
	f.Add("bell", "20,28/25 c 2-1", lobby.ThrowSticks, "")
	f.Add("mehen", "10:3/14:4 lioness", "3", "2")
	f.Add("seven,safe=26", "-/29 s", "", "pass")
	f.Fuzz(func(t *testing.T, rules, position, begun, action string) {
		s := &server{}
		got, err := s.step(t.Context(), &stepRequest{PositionQuery{position, RulesQuery{rules}}, begun, action})
		if err != nil {
			wantOneLineOfBadInput(t, err)
			return
		}
		again, err := PositionQuery{got.Scene.Position, RulesQuery{got.Scene.Rules}}.state(s)
		if err != nil || again.String() != got.Scene.Position {
			t.Errorf("the page cannot send %+v back: %v", got.Scene, err)
		}
	})
}

package routes

import (
	"encoding/json"
	"errors"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/pageview"
)

func ungated() *Service { return must.Get(Open(engine.Options{}, Ungated)) }

func wantOneLineOfBadInput(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, game.ErrBadInput) || strings.ContainsAny(err.Error(), "\r\n") {
		t.Errorf("got the error %q", err)
	}
}

type everyKind struct {
	PositionQuery
	Count   int     `query:"count" minimum:"1"`
	Share   float64 `query:"share" minimum:"0" maximum:"1"`
	On      bool    `query:"on"`
	RawBody []byte
}

func TestBindFillsEveryKindOfField(t *testing.T) {
	var got everyKind
	want := everyKind{PositionQuery{"30/29 c", RulesQuery{"safe=5+12"}}, 3, 0.5, true, []byte("body")}
	if err := bind(&got, "position=30%2F29+c&rules=safe%3D5%2B12&count=3&share=.5&on=true&other=1&=2", want.RawBody); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for query, cause := range map[string]string{
		"position=":            "the position is missing",
		"position=%":           "cannot be read",
		"position=1&count=1.5": `the count must be a whole number, not "1.5"`,
		"position=1&count=0":   "at least 1",
		"position=1&share=2":   "at most 1",
		"position=1&share=NaN": "at least 0",
		"position=1&on=maybe":  "true or false",
	} {
		if err := bind(new(everyKind), query, nil); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", query, err, cause)
		}
	}
}

func TestAskRefusesWhatNoRouteTakes(t *testing.T) {
	s := ungated()
	if _, err := s.Ask(t.Context(), "GET /page/step?position=start", nil); !errors.Is(err, game.ErrBadInput) {
		t.Errorf("another method: %v", err)
	}
	if _, err := s.Ask(t.Context(), "POST /api/review", make([]byte, MaxBodyBytes+1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a large body: %v", err)
	}
}

func FuzzBind(f *testing.F) {
	f.Add("position=30%2F29+c&count=3&share=1e-3&on=1")
	f.Add("position=%0A&count=%0A;")
	f.Fuzz(func(t *testing.T, query string) {
		var got everyKind
		if err := bind(&got, query, nil); err != nil {
			wantOneLineOfBadInput(t, err)
		} else if got.Position == "" || got.Count < 0 || !(got.Share >= 0 && got.Share <= 1) {
			t.Errorf("got %+v", got)
		}
	})
}

func FuzzStep(f *testing.F) {
	f.Add("standard,backward", "15,26/25,28 c", "1", "26-27")
	f.Add("bell", "20,28/25 c 2-1", pageview.ThrowSticks, "")
	f.Add("mehen", "10:3/14:4 lioness", "3", "2")
	f.Add("seven,safe=26", "-/29 s", "", "pass")
	s := ungated()
	f.Fuzz(func(t *testing.T, rules, position, begun, action string) {
		query := url.Values{"rules": {rules}, "position": {position}, "begun": {begun}, "action": {action}}
		answer, err := s.Ask(t.Context(), "POST /page/step?"+query.Encode(), nil)
		if err != nil {
			wantOneLineOfBadInput(t, err)
			return
		}
		var got step
		if err := json.Unmarshal(answer, &got); err != nil {
			t.Fatal(err)
		}
		again, err := PositionQuery{got.Scene.Position, RulesQuery{got.Scene.Rules}}.state(s)
		if err != nil || again.String() != got.Scene.Position {
			t.Errorf("the page cannot send %+v back: %v", got.Scene, err)
		}
	})
}

package lobby

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/endless"
	"github.com/senet/senet/senet"
)

// nextAction returns a legal action for whoever is to act.
func nextAction(state game.State) string {
	if state.Step() == game.Throw {
		return ThrowSticks
	}
	return slices.MaxFunc(state.Actions(), func(a, b game.Action) int { return int(a.Move.From) - int(b.Move.From) }).String()
}

func TestWholeGamesAndRematch(t *testing.T) {
	for _, rules := range []string{"standard", "seven,backward", "bell", "mehen"} {
		t.Run(rules, func(t *testing.T) {
			seats := sit(openLobby(t, t.TempDir()), rules)
			var seen []game.Turn
			news := must.Get(seats[0].News())
			for news.State.Step() != game.Over {
				actor, action := news.State.Actor(), nextAction(news.State)
				if action == "pass" {
					t.Fatal("a lost throw was left for the player to pass")
				}
				wantError(t, seats[actor.Other()].Act(news.At, action), errOutOfTurn)
				wantError(t, seats[actor].Act(news.At, "99"), game.ErrBadInput)
				wantError(t, seats[actor].Act(news.At, action), nil)
				wantError(t, seats[actor].Act(news.At, action), errOldPosition)
				news = must.Get(seats[0].News())
				seen = append(seen, news.Played.Turns...)
			}
			// The other seat has not looked once, and has held nothing up.
			late := must.Get(seats[1].News())
			if !slices.Equal(late.Played.Turns, seen) || !slices.Equal(late.Record.Turns, seen) || late.Record.End() != news.State {
				t.Fatalf("one seat saw %v and the other %v", seen, late.Played.Turns)
			}
			wantError(t, seats[0].Act(news.At, ThrowSticks), game.ErrOver)

			wantError(t, seats[0].Rematch(news.At), nil)
			wantError(t, seats[0].Rematch(news.At), nil)
			if offered := must.Get(seats[1].News()); offered.Game != 1 || !offered.Players[0].Rematch {
				t.Errorf("after one offer: %+v", offered)
			}
			wantError(t, seats[1].Rematch(news.At), nil)
			wantError(t, seats[1].Rematch(news.At), nil)
			if next := must.Get(seats[0].News()); next.Game != 2 || next.Players[game.First].Rematch || next.You != game.Second || next.State != next.State.Rules().Start() {
				t.Errorf("after both offers: %+v", next)
			}
		})
	}
}

func TestOnlyTheHiderIsToldTheHiddenNumber(t *testing.T) {
	seats := sit(openLobby(t, t.TempDir()), "mehen")
	wantError(t, seats[0].Act(0, "4"), nil)
	if hider, guesser := must.Get(seats[0].News()), must.Get(seats[1].News()); hider.Hidden != 4 || guesser.Hidden != 0 || len(guesser.Played.Turns) > 0 {
		t.Errorf("the hider sees %+v and the guesser %+v", hider, guesser)
	}
}

func TestChatIsLimited(t *testing.T) {
	l := openLobby(t, t.TempDir())
	seats := sit(l, "")
	wantError(t, seats[0].Say(strings.Repeat("x", maxChat+1)), game.ErrBadInput)
	wantError(t, seats[0].Say(" \t"), game.ErrBadInput)
	wantError(t, seats[1].Say("<b>hi</b>\n\x1b[2J"), nil)
	if got, want := must.Get(seats[0].News()).Chat, []Line{{false, "<b>hi</b> \ufffd[2J"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for range chatBurst - 1 {
		wantError(t, seats[1].Say("more"), nil)
	}
	wantError(t, seats[1].Say("too much"), errChatTooFast)

	seats[0].room.chatRate[seats[0].index].SetLimit(rate.Inf)
	for i := range chatKept + 10 {
		wantError(t, seats[0].Say(strconv.Itoa(i)), nil)
	}
	if chat := must.Get(seats[0].News()).Chat; len(chat) != chatKept || chat[0] != (Line{true, "10"}) {
		t.Errorf("kept %d lines, from %+v", len(chat), chat[0])
	}
}

func TestAGameWithoutEndIsADraw(t *testing.T) {
	seats := sit(openLobby(t, t.TempDir()), "")
	room := seats[0].room
	room.sitting.turns = slices.Repeat([]game.Turn{{{Number: 3}, {Move: senet.Move{From: 28, To: senet.Off}}}}, endless.MaxTurns)
	wantError(t, seats[0].Act(0, ThrowSticks), game.ErrOver)
	played := must.Get(seats[0].News()).Record
	if played.Tag("Result") != "draw" || played.Tag("Date") != room.sitting.Changed.Format(time.DateOnly) || !slices.Contains(played.Players[:], "Host") {
		t.Errorf("the record has the players %q and the tags %v", played.Players, played.Tags)
	}

	// The largest room that there can be still comes back from its file.
	room.sitting.Chat = slices.Repeat([]chatLine{{Text: strings.Repeat("<", maxChat)}}, chatKept)
	wantError(t, seats[0].Rematch(0), nil)
	if size := must.Get(os.Stat(room.file.path)).Size(); size > maxFileBytes {
		t.Errorf("the file has %d bytes", size)
	}
	wantError(t, seats[1].Rematch(0), nil)
	wantError(t, seats[1].Act(1, ThrowSticks), nil)
}

func TestAnOfferCanBeDeclined(t *testing.T) {
	seats := sit(openLobby(t, t.TempDir()), "")
	wantError(t, seats[0].Rematch(0), nil)
	wantError(t, seats[0].Decline(), nil)
	if !must.Get(seats[1].News()).Players[0].Rematch {
		t.Error("a player declined their own offer")
	}
	wantError(t, seats[1].Decline(), nil)
	wantError(t, seats[1].Rematch(0), nil)
	if news := must.Get(seats[0].News()); news.Game != 1 || news.Players[0].Rematch {
		t.Errorf("a declined offer still stands: %+v", news)
	}
}

func TestResigningEndsTheGameThatItWasMeantFor(t *testing.T) {
	dir := t.TempDir()
	l := openLobby(t, dir)
	wantError(t, must.Get(l.Start(host, game.Rules{})).Resign(0), errNoOpponent)
	seats := sit(l, "mehen")
	wantError(t, seats[0].Act(0, "3"), nil)
	for _, seat := range []*Seat{seats[1], seats[1], seats[0]} { // late by an action, repeated, and too late
		wantError(t, seat.Resign(0), nil)
	}
	news := must.Get(seats[0].News())
	if side, resigned := news.Record.Resigned(); !resigned || side != game.Second || news.Record.Result() != "lion" {
		t.Errorf("the record is %s", news.Record)
	}
	wantError(t, seats[1].Act(news.At, "1"), game.ErrOver)

	wantError(t, l.Close(), nil)
	l = openLobby(t, dir)
	seats = [2]*Seat{must.Get(l.Join(host, news.Code)), must.Get(l.Join(guest, news.Code))}
	if back := must.Get(seats[0].News()); back.Record.String() != news.Record.String() {
		t.Errorf("it came back as %s", back.Record)
	}
	wantError(t, errors.Join(seats[0].Rematch(0), seats[1].Rematch(news.At), seats[0].Resign(news.At)), nil)
	if next := must.Get(seats[0].News()); next.Game != 2 || next.Record != nil {
		t.Errorf("the next game is %+v", next)
	}
}

func TestAClosedRoomStillTellsItsPlayersHowTheGameEnded(t *testing.T) {
	l := openLobby(t, t.TempDir())
	stays := must.Get(l.Start(host, game.Rules{}))
	code := stays.room.code
	must.Get(l.Join(guest, code)).Leave()
	wantError(t, errors.Join(stays.Resign(0), stays.CloseRoom()), nil)
	for _, seat := range []*Seat{stays, must.Get(l.Join(guest, code))} {
		if news := must.Get(seat.News()); news.Record == nil {
			t.Errorf("the last news is %+v", news)
		}
		_, err := seat.News()
		wantError(t, err, errClosed)
		wantError(t, seat.Say("hello"), errClosed)
	}
	_, err := l.Peek(stranger, code)
	wantError(t, err, errNoRoom)
}

func TestMarksOfDirectionAreNoDamage(t *testing.T) {
	for text, want := range map[string]string{"שלום!\u200f": "שלום!\u200f", "\u202ahello\u202c": "hello", "\u200f \u200e": "", "a\x00": "a\ufffd"} {
		if got := must.Get(plainText("message", text, maxChat)); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

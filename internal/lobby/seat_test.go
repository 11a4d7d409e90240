package lobby

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/time/rate"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/must"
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
			wantError(t, seats[0].Rematch(news.At), errOffered)
			if offered := must.Get(seats[1].News()); offered.Game != 1 || !offered.Players[0].Rematch {
				t.Errorf("after one offer: %+v", offered)
			}
			wantError(t, seats[1].Rematch(news.At), nil)
			wantError(t, seats[1].Rematch(news.At), errOldPosition)
			if next := must.Get(seats[0].News()); next.Game != 2 || next.You != game.Second || next.State != next.State.Rules().Start() {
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

	seats[0].table.chatRate[seats[0].index].SetLimit(rate.Inf)
	for i := range chatKept + 10 {
		wantError(t, seats[0].Say(strconv.Itoa(i)), nil)
	}
	if chat := must.Get(seats[0].News()).Chat; len(chat) != chatKept || chat[0] != (Line{true, "10"}) {
		t.Errorf("kept %d lines, from %+v", len(chat), chat[0])
	}
}

func TestAGameAtItsLimitCanOnlyBeBegunAgain(t *testing.T) {
	seats := sit(openLobby(t, t.TempDir()), "")
	seats[0].table.sitting.turns = make([]game.Turn, maxTurns)
	wantError(t, seats[0].Act(0, ThrowSticks), errTooLong)
	for _, seat := range seats {
		wantError(t, seat.Rematch(0), nil)
	}
	wantError(t, seats[1].Act(1, ThrowSticks), nil)
}

func TestAnActionThatCannotBeStoredIsNotTaken(t *testing.T) {
	l := openLobby(t, t.TempDir())
	seats := sit(l, "")
	wantError(t, l.Close(), nil)
	if err := seats[0].Act(0, ThrowSticks); err == nil {
		t.Error("the throw was acknowledged")
	}
	if news := must.Get(seats[1].News()); news.At != 0 || news.State.Step() != game.Throw {
		t.Errorf("the table moved on: %+v", news)
	}
}

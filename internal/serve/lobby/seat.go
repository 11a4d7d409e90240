package lobby

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/text/record"
)

var errChatTooFast = badinput.Errorf("you are writing too fast: wait a moment")

// Seat is one player's connection to a room. It queues nothing: News gathers all
// that has changed since the last call, so a slow reader holds nobody up.
type Seat struct {
	lobby   *Lobby
	room    *room
	index   int
	changed chan struct{}

	// Guarded by the room's lock.
	ended    error
	lastNews bool // its room has closed, but it is first to be told how the game stood
	told     struct {
		game, turns, said int
		state             game.State // after those turns
	}
}

// News is a room as one seat may see it.
type News struct {
	Code    string
	Game    int // counts from 1; each rematch adds one
	At      int // to be quoted in Act, Resign and Rematch
	You     game.Side
	Players [2]Player // by side
	State   game.State
	Turns   int            // that the game has had
	Said    int            // lines of chat that the room has had
	Hidden  int            // in Mehen, the number that this seat has hidden
	Played  *record.Record // the turns of this game that are new to this seat
	Record  *record.Record // the whole game, once it is over
	Chat    []Line         // the lines that are new to this seat
}

// Player is what both seats see of one.
type Player struct {
	Name    string `json:"name"`
	Seated  bool   `json:"seated"`
	Present bool   `json:"present"`
	Rematch bool   `json:"rematch"` // has asked for a new game
}

// Line is a line of chat.
type Line struct {
	Yours bool   `json:"yours"`
	Text  string `json:"text"`
}

// Changed receives when News has something to tell.
func (s *Seat) Changed() <-chan struct{} { return s.changed }

// Wake makes Changed receive. It never waits: a seat that has yet to look will see every
// change at once.
func (s *Seat) Wake() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// News returns what has happened since the last call, or why the seat has ended.
func (s *Seat) News() (News, error) {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if s.lastNews {
		s.lastNews = false
		s.Wake()
	} else if s.ended != nil {
		return News{}, s.ended
	}
	now, told := &s.room.sitting, &s.told
	if told.game != now.Game {
		told.game, told.turns, told.state = now.Game, 0, now.state.Rules().Start()
	}
	news := News{
		Code: s.room.code, Game: now.Game, At: now.At, You: now.side(s.index), State: now.state,
		Turns: len(now.turns), Said: now.Said, Played: &record.Record{Start: told.state, Turns: now.turns[told.turns:]},
	}
	for seat, p := range now.Players {
		news.Players[now.side(seat)] = Player{p.Name, p != player{}, s.room.present[seat] != nil, p.Rematch}
	}
	for _, line := range now.Chat[max(0, len(now.Chat)-(now.Said-told.said)):] {
		news.Chat = append(news.Chat, Line{line.Seat == s.index, line.Text})
	}
	switch {
	case now.over():
		news.Record = now.record()
	case now.state.Step() == game.Guess && now.state.Actor() != news.You:
		news.Hidden = now.begun.Number
	}
	told.turns, told.said, told.state = len(now.turns), now.Said, news.Played.End()
	return news, nil
}

// change applies edit to the room, whole or not at all.
func (s *Seat) change(edit func(*sitting) error) error {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if s.ended != nil {
		return s.ended
	}
	next := s.room.sitting
	if err := edit(&next); err != nil {
		return err
	}
	return s.room.commit(next)
}

// Act takes a step in the position that News.At named: ThrowSticks, a move, or a
// number to hide or guess. A request that is refused changes nothing.
func (s *Seat) Act(at int, action string) error {
	err := s.change(func(next *sitting) error { return next.act(s.index, at, action) })
	if err == nil && action != ThrowSticks {
		counters.OnlineMoves.Inc()
	}
	return err
}

// Resign gives up the game that News.At was of. To repeat it does no harm.
func (s *Seat) Resign(at int) error {
	return s.change(func(next *sitting) error { return next.resign(s.index, at) })
}

// Rematch asks for a new game after the one that News.At was of, or agrees to one. To repeat it does no harm.
func (s *Seat) Rematch(at int) error {
	return s.change(func(next *sitting) error { return next.rematch(s.index, at) })
}

// Decline turns down the other player's offer of a new game, if there is one.
func (s *Seat) Decline() error {
	return s.change(func(next *sitting) error {
		next.Players[s.index^1].Rematch = false
		return nil
	})
}

// Say adds a line to the chat.
func (s *Seat) Say(text string) error {
	return s.change(func(next *sitting) error {
		if !s.room.chatRate[s.index].Allow() {
			return errChatTooFast
		}
		return next.say(s.index, text)
	})
}

// Leave ends this connection. The place is kept for the player's return.
func (s *Seat) Leave() {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	if s.ended == nil {
		s.room.dismiss(s.index, errLeft)
	}
}

// CloseRoom ends the room for both players.
func (s *Seat) CloseRoom() error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.lobby.remove(s.room, errClosed, s.lobby.store.removeForGood)
}

package lobby

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/record"
)

var errChatTooFast = notation.Errorf("you are writing too fast: wait a moment")

// Seat is one player's connection to a table. It queues nothing: News gathers all
// that has changed since the last call, so a slow reader holds nobody up.
type Seat struct {
	lobby   *Lobby
	table   *table
	index   int
	changed chan struct{}

	// Guarded by the table's lock.
	ended error
	told  struct {
		game, turns, said int
		state             game.State // after those turns
	}
}

// News is a table as one seat may see it.
type News struct {
	Code    string
	Game    int // counts from 1; each rematch adds one
	At      int // to be quoted in Act and Rematch
	You     game.Side
	Players [2]Player // by side
	State   game.State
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
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if s.ended != nil {
		return News{}, s.ended
	}
	now, told := &s.table.sitting, &s.told
	if told.game != now.Game {
		told.game, told.turns, told.state = now.Game, 0, now.state.Rules().Start()
	}
	news := News{
		Code: s.table.code, Game: now.Game, At: now.At, You: now.side(s.index), State: now.state,
		Played: &record.Record{Start: told.state, Turns: now.turns[told.turns:]},
	}
	for seat, p := range now.Players {
		news.Players[now.side(seat)] = Player{p.Name, p != player{}, s.table.present[seat] != nil, p.Rematch}
	}
	for _, line := range now.Chat[max(0, len(now.Chat)-(now.Said-told.said)):] {
		news.Chat = append(news.Chat, Line{line.Seat == s.index, line.Text})
	}
	switch step := now.state.Step(); {
	case step == game.Guess && now.state.Actor() != news.You:
		news.Hidden = now.begun.Number
	case step == game.Over:
		news.Record = now.record()
	}
	told.turns, told.said, told.state = len(now.turns), now.Said, news.Played.End()
	return news, nil
}

// change applies edit to the table, whole or not at all.
func (s *Seat) change(edit func(*sitting) error) error {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if s.ended != nil {
		return s.ended
	}
	next := s.table.sitting
	if err := edit(&next); err != nil {
		return err
	}
	return s.table.commit(next)
}

// Act takes a step in the position that News.At named: ThrowSticks, a move, or a
// number to hide or guess. A request that is refused changes nothing.
func (s *Seat) Act(at int, action string) error {
	err := s.change(func(next *sitting) error { return next.act(s.index, at, action) })
	if err == nil && action != ThrowSticks {
		meter.OnlineMoves.Inc()
	}
	return err
}

// Rematch asks for a new game, or agrees to one.
func (s *Seat) Rematch(at int) error {
	return s.change(func(next *sitting) error { return next.rematch(s.index, at) })
}

// Say adds a line to the chat.
func (s *Seat) Say(text string) error {
	return s.change(func(next *sitting) error {
		if !s.table.chatRate[s.index].Allow() {
			return errChatTooFast
		}
		return next.say(s.index, text)
	})
}

// Leave ends this connection. The place is kept for the player's return.
func (s *Seat) Leave() {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if s.ended == nil {
		s.table.dismiss(s.index, errLeft)
	}
}

// CloseTable ends the table for both players.
func (s *Seat) CloseTable() error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return s.lobby.remove(s.table, errClosed)
}

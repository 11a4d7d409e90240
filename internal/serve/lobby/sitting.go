package lobby

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/endless"
	"github.com/senet/senet/internal/serve/pageview"
	"github.com/senet/senet/internal/text/record"
)

// The limits of what players bring.
const (
	maxName   = 24  // characters
	maxChat   = 280 // characters in a line
	chatKept  = 50  // lines
	minSecret = 16  // bytes
)

var (
	errNoOpponent  = badinput.Errorf("your opponent has not arrived yet")
	errOldPosition = badinput.Errorf("that was meant for an earlier position")
	errOutOfTurn   = badinput.Errorf("it is not your turn")
)

// player is whoever holds a seat. The zero player is an empty seat.
type player struct {
	Name    string `json:"name"`
	Key     string `json:"key"` // the SHA-256 of the secret, so that the store gives no seat away
	Rematch bool   `json:"rematch"`
}

func newPlayer(v Visitor) (player, error) {
	if len(v.Secret) < minSecret {
		return player{}, badinput.Errorf("a seat's secret needs at least %d characters", minSecret)
	}
	name, err := plainText("name", v.Name, maxName)
	key := sha256.Sum256([]byte(v.Secret))
	return player{Name: name, Key: hex.EncodeToString(key[:])}, err
}

func plainText(what, text string, limit int) (string, error) {
	// Phones put marks that reorder round the text that they copy, where they mean nothing.
	text = strings.TrimSpace(files.Printable(strings.Join(strings.FieldsFunc(text, files.Reorders), "")))
	if record.NameKey(text) == "" { // nothing in it can be seen
		return "", nil
	}
	if length := utf8.RuneCountInString(text); length > limit {
		return "", badinput.Errorf("the %s has %d characters; the limit is %d", what, length, limit)
	}
	return text, nil
}

type chatLine struct {
	Seat int    `json:"seat"`
	Text string `json:"text"`
}

// sitting is all that a room keeps. It is changed on a copy, which replaces the
// room's once it is stored. Its slices are only appended to, so a copy that is
// thrown away harms nothing.
type sitting struct {
	Players  [2]player  `json:"players"` // by seat: the host's, then the guest's
	First    int        `json:"first"`   // the seat that plays game.First
	Game     int        `json:"game"`    // counts from 1
	At       int        `json:"at"`      // actions taken in all games: it names the position that an action is meant for
	Chat     []chatLine `json:"chat"`    // the last chatKept lines
	Said     int        `json:"said"`    // lines of chat ever
	Changed  time.Time  `json:"changed"`
	Resigned *int       `json:"resigned,omitempty"` // the seat that has given up this game

	turns []game.Turn
	begun game.Action // the first step of the turn in progress: a throw, or the hidden number
	state game.State
}

func newSitting(rules game.Rules, host player) sitting {
	return sitting{Players: [2]player{host}, First: int(secureBits() & 1), Game: 1, state: rules.Start()}
}

func (s *sitting) full() bool { return s.Players[1] != player{} }

// placeFor returns the seat that p holds or, if p may take it, the empty one.
func (s *sitting) placeFor(p player, mayTakeEmpty bool) (int, error) {
	if held := slices.IndexFunc(s.Players[:], func(held player) bool { return held.Key == p.Key }); held >= 0 {
		return held, nil
	}
	if !mayTakeEmpty || s.full() {
		return 0, errSeatsTaken
	}
	return 1, nil
}

func (s *sitting) side(seat int) game.Side { return game.Side(seat ^ s.First) }

func (s *sitting) over() bool {
	return s.Resigned != nil || s.state.Step() == game.Over || endless.Drawn(s.state, len(s.turns))
}

// worthKeeping reports whether the game has had a turn or an end.
func (s *sitting) worthKeeping() bool { return len(s.turns) > 0 || s.over() }

// record returns a game that is over.
func (s *sitting) record() *record.Record {
	played := &record.Record{
		Start:   s.state.Rules().Start(),
		Players: [2]string{s.Players[s.First].Name, s.Players[s.First^1].Name},
		Tags:    []record.Tag{{Name: "Date", Value: s.Changed.Format(time.DateOnly)}},
		Turns:   s.turns,
	}
	if s.Resigned != nil {
		played.Resign(s.side(*s.Resigned))
	} else if s.state.Step() != game.Over {
		played.Tags = append(played.Tags, record.Tag{Name: "Result", Value: "draw"})
	}
	return played
}

// inThisGame reports whether a count of actions was reached in the game in hand.
func (s *sitting) inThisGame(at int) bool {
	taken := len(game.Turn{}) * len(s.turns)
	if s.begun.Number != 0 {
		taken++
	}
	if s.Resigned != nil {
		taken++
	}
	return at >= s.At-taken
}

// ThrowSticks is the action with which a player asks for a throw.
const ThrowSticks = pageview.ThrowSticks

func (s *sitting) act(seat, at int, text string) error {
	switch {
	case !s.full():
		return errNoOpponent
	case at != s.At: // it is late, or repeated
		return errOldPosition
	case s.over():
		return game.ErrOver
	case s.state.Actor() != s.side(seat):
		return errOutOfTurn
	case s.state.Step() == game.Throw:
		return s.throw(text)
	}
	action, err := s.state.ParseAction(text)
	if err == nil {
		s.apply(action)
	}
	return err
}

// throw makes a throw, and passes at once if no piece can use the throw.
func (s *sitting) throw(text string) error {
	if text != ThrowSticks {
		return badinput.Errorf("the %s must be thrown first", s.state.Rules().Lots())
	}
	s.apply(s.state.Rules().ThrowOf(secureBits()))
	if pass := (game.Action{}); s.state.Actions()[0] == pass {
		s.apply(pass)
	}
	return nil
}

func (s *sitting) apply(action game.Action) {
	s.At++
	s.state = s.state.Apply(action)
	if s.begun.Number == 0 {
		s.begun = action
		return
	}
	s.turns = append(s.turns, game.Turn{s.begun, action})
	s.begun = game.Action{}
	// An offer that is played on from has lapsed.
	s.withdrawOffers()
}

func (s *sitting) withdrawOffers() { s.Players[0].Rematch, s.Players[1].Rematch = false, false }

// resign gives up the game, unless it has ended since at.
func (s *sitting) resign(seat, at int) error {
	if !s.full() {
		return errNoOpponent
	}
	if s.inThisGame(at) && !s.over() {
		s.Resigned = &seat
		s.At++
		s.withdrawOffers()
	}
	return nil
}

// rematch notes a seat's wish for a new game, unless one has begun since at. It begins one,
// with the sides changed, once both wish it.
func (s *sitting) rematch(seat, at int) error {
	if !s.full() {
		return errNoOpponent
	}
	if !s.inThisGame(at) {
		return nil
	}
	s.Players[seat].Rematch = true
	if s.Players[seat^1].Rematch {
		s.withdrawOffers()
		s.First ^= 1
		s.Game++
		s.At++
		s.turns, s.begun, s.state, s.Resigned = nil, game.Action{}, s.state.Rules().Start(), nil
	}
	return nil
}

func (s *sitting) say(seat int, text string) error {
	text, err := plainText("message", text, maxChat)
	if err != nil {
		return err
	}
	if text == "" {
		return badinput.Errorf("the message is empty")
	}
	s.Chat = append(s.Chat[max(0, len(s.Chat)-chatKept+1):], chatLine{seat, text})
	s.Said++
	return nil
}

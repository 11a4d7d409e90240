package server

import (
	"encoding/json"
	"errors"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/pageview"
	"github.com/senet/senet/internal/serve/routes"
)

// Request is a message from a player's page. The first is start, join, or peek, which is
// answered with an invitation and no seat. The others are act, say, resign, rematch, decline,
// close, and look, which asks for a Room to show that the line is up.
type Request struct {
	Type string `json:"type"`

	Secret string `json:"secret,omitempty"`
	Name   string `json:"name,omitempty"`
	Rules  string `json:"rules,omitempty"` // to start
	Code   string `json:"code,omitempty"`  // to join or peek

	At      int    `json:"at"` // from the last Room, to act, resign or ask for a rematch
	Action  string `json:"action,omitempty"`
	Text    string `json:"text,omitempty"`    // to say
	Confirm bool   `json:"confirm,omitempty"` // asks to be told when it is done
}

// Room is the message that follows every change in a room. It is lobby.News, as the
// page can show it.
type Room struct {
	Type    string            `json:"type"`
	Code    string            `json:"code"`
	Game    int               `json:"game"`
	At      int               `json:"at"`
	You     game.Side         `json:"you"`
	Players [2]lobby.Player   `json:"players"`
	Scene   pageview.Scene    `json:"scene"`
	Played  []pageview.Played `json:"played"`
	Chat    []lobby.Line      `json:"chat,omitempty"`
	Said    int               `json:"said"` // lines of chat ever, of which Chat holds the last
	Hidden  int               `json:"hidden,omitempty"`
	Record  string            `json:"record,omitempty"`
}

// notice says that a request was "done" or "refused", that the seat has "ended", or that it is to be asked for "later".
type notice struct {
	Type    string `json:"type"`
	Cause   string `json:"error,omitempty"`
	Request string `json:"request,omitempty"` // the type of the one done or refused
	Fate    string `json:"fate,omitempty"`    // of a seat that has ended, by lobby.Fate
}

type invitation struct {
	Type string `json:"type"`
	lobby.Invitation
}

func describe(news lobby.News) Room {
	room := Room{
		Type: "table", Code: news.Code, Game: news.Game, At: news.At, You: news.You, Players: news.Players,
		Scene: pageview.InPlay(news.State, news.Turns), Played: []pageview.Played{}, Chat: news.Chat, Said: news.Said, Hidden: news.Hidden,
	}
	for state, turn := range news.Played.Played() {
		room.Played = append(room.Played, pageview.Turn(state, turn))
	}
	if news.Record != nil {
		room.Scene, room.Record = pageview.End(news.Record), news.Record.String()
	}
	return room
}

func parseRequest(message []byte) (request Request, err error) {
	if err := json.Unmarshal(message, &request); err != nil {
		return request, badinput.Errorf("the message is not a request in JSON: %w", err)
	}
	return request, nil
}

// welcome answers a connection's first message, with a seat or else an invitation.
func (s *server) welcome(client string, message []byte) (seat *lobby.Seat, invited lobby.Invitation, err error) {
	hello, err := parseRequest(message)
	visitor := lobby.Visitor{Client: client, Name: hello.Name, Secret: hello.Secret}
	rooms, noRooms := s.Lobby.Take()
	switch {
	case err != nil:
	case errors.Is(noRooms, lobby.ErrInUse):
		err = errRoomsInUse
	case noRooms != nil:
		err = badinput.Errorf("this server has no online tables: its log says why")
	case hello.Type == "peek":
		invited, err = rooms.Peek(visitor, hello.Code)
	case hello.Type == "join":
		seat, err = rooms.Join(visitor, hello.Code)
	case hello.Type == "start":
		var rules game.Rules
		if rules, err = (routes.RulesQuery{Rules: hello.Rules}).Or(s.Engine.Rules); err == nil {
			seat, err = rooms.Start(visitor, rules)
		}
	default:
		err = badinput.Errorf("the first message must be start, join or peek, not %s", usertext.Quote(hello.Type))
	}
	return seat, invited, err
}

// carryOut answers any later message, and returns what it asked.
func carryOut(seat *lobby.Seat, message []byte) (Request, error) {
	request, err := parseRequest(message)
	if err != nil {
		return Request{}, err
	}
	return request, request.apply(seat)
}

func (request Request) apply(seat *lobby.Seat) error {
	switch request.Type {
	case "act":
		return seat.Act(request.At, request.Action)
	case "say":
		return seat.Say(request.Text)
	case "resign":
		return seat.Resign(request.At)
	case "rematch":
		return seat.Rematch(request.At)
	case "decline":
		return seat.Decline()
	case "close":
		return seat.CloseRoom()
	case "look":
		seat.Wake()
		return nil
	}
	return badinput.Errorf("%s is not a request: send act, say, resign, rematch, decline, close or look", usertext.Quote(request.Type))
}

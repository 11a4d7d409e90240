package server

import (
	"encoding/json"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/lobby"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/scene"
)

// Request is a message from a player's page. The first is start or join; the others are
// act, say, rematch, close, and look, which asks for a Table to show that the line is up.
type Request struct {
	Type string `json:"type"`

	Secret string `json:"secret,omitempty"`
	Name   string `json:"name,omitempty"`
	Rules  string `json:"rules,omitempty"` // to start
	Code   string `json:"code,omitempty"`  // to join

	At     int    `json:"at"` // from the last Table, to act or ask for a rematch
	Action string `json:"action,omitempty"`
	Text   string `json:"text,omitempty"` // to say
}

// Table is the message that follows every change at a table. It is lobby.News, as the
// page can show it.
type Table struct {
	Type    string          `json:"type"`
	Code    string          `json:"code"`
	Game    int             `json:"game"`
	At      int             `json:"at"`
	You     game.Side       `json:"you"`
	Players [2]lobby.Player `json:"players"`
	Scene   scene.Scene     `json:"scene"`
	Played  []scene.Played  `json:"played"`
	Chat    []lobby.Line    `json:"chat,omitempty"`
	Hidden  int             `json:"hidden,omitempty"`
	Record  string          `json:"record,omitempty"`
}

// notice says that a request was refused, or that the seat has ended.
type notice struct {
	Type  string `json:"type"`
	Cause string `json:"error"`
}

func describe(news lobby.News) Table {
	table := Table{
		Type: "table", Code: news.Code, Game: news.Game, At: news.At, You: news.You, Players: news.Players,
		Scene: scene.Of(news.State), Played: []scene.Played{}, Chat: news.Chat, Hidden: news.Hidden,
	}
	for state, turn := range news.Played.Played() {
		table.Played = append(table.Played, scene.Turn(state, turn))
	}
	if news.Record != nil {
		table.Record = news.Record.String()
	}
	return table
}

func parseRequest(message []byte) (request Request, err error) {
	if err := json.Unmarshal(message, &request); err != nil {
		return request, notation.Errorf("the message is not a request in JSON: %w", err)
	}
	return request, nil
}

// seat answers a connection's first message.
func (s *server) seat(client string, message []byte) (*lobby.Seat, error) {
	hello, err := parseRequest(message)
	visitor := lobby.Visitor{Client: client, Name: hello.Name, Secret: hello.Secret}
	switch {
	case err != nil:
		return nil, err
	case s.Lobby == nil:
		return nil, notation.Errorf("this server has no online tables: its log says why")
	case hello.Type == "join":
		return s.Lobby.Join(visitor, hello.Code)
	case hello.Type == "start":
		rules, err := RulesQuery{hello.Rules}.rules(s)
		if err != nil {
			return nil, err
		}
		return s.Lobby.Start(visitor, rules)
	}
	return nil, notation.Errorf("the first message must be start or join, not %s", notation.Quote(hello.Type))
}

// carryOut answers any later message.
func carryOut(seat *lobby.Seat, message []byte) error {
	request, err := parseRequest(message)
	if err != nil {
		return err
	}
	switch request.Type {
	case "act":
		return seat.Act(request.At, request.Action)
	case "say":
		return seat.Say(request.Text)
	case "rematch":
		return seat.Rematch(request.At)
	case "close":
		return seat.CloseTable()
	case "look":
		seat.Wake()
		return nil
	}
	return notation.Errorf("%s is not a request: send act, say, rematch, close or look", notation.Quote(request.Type))
}

package pageview

import (
	"io"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/record"
)

// MaxGames is the most that the page lists from one text.
const MaxGames = 1000

// Listed is one game of a text: its record, or else why it cannot be read.
type Listed struct {
	Record  string    `json:"record,omitempty"` // written cleanly
	Players [2]string `json:"players"`          // each a name, or else the side's
	Fault   string    `json:"fault,omitempty"`
}

// Games lists the games of a text, sound or not. Text with nothing in it but one fault is an error.
func Games(text io.Reader, rules game.Rules) (games []Listed, err error) {
	for played, fault := range record.Read(text, rules) {
		if len(games) == MaxGames {
			return nil, badinput.Errorf("the text holds more than the limit of %d games: `analyze review` reads any number", MaxGames)
		}
		if err = fault; fault != nil {
			games = append(games, Listed{Fault: fault.Error()})
			continue
		}
		listed := Listed{Record: played.String(), Players: played.Players}
		for _, side := range sides {
			if listed.Players[side] == "" {
				listed.Players[side] = usertext.Capital(played.Start.Rules().SideName(side))
			}
		}
		games = append(games, listed)
	}
	if len(games) == 1 && err != nil {
		return nil, err
	}
	return games, nil
}

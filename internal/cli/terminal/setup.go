package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/record"
)

// Setup is how a game is played. It is saved with the game, as tags of its record.
type Setup struct {
	TwoPlayers bool
	Person     game.Side // with one player
	Computer   engine.Player
	OwnSticks  bool // a person types every throw
	Seed       uint64
}

// tagged returns the record with the setup among its tags.
func (g *Game) tagged() *record.Record {
	played := *g.record
	played.Tags = slices.Clone(played.Tags)
	add := func(name string, value any) {
		played.Tags = append(played.Tags, record.Tag{Name: name, Value: fmt.Sprint(value)})
	}
	if g.TwoPlayers {
		add("Computer", nobody)
	} else {
		add("Computer", g.Rules().SideName(g.Person.Other()))
		add("Level", g.Computer.Level)
	}
	if g.Computer.Noise > 0 {
		add("Noise", g.Computer.Noise)
	}
	if g.OwnSticks {
		add("Sticks", ownSticks)
	}
	add("Seed", g.Seed)
	return &played
}

// The values of the tags Computer and Sticks that are not a side or the default.
const (
	nobody    = "none"
	ownSticks = "own"
)

// takeTags moves the setup from the record's tags into g.
func (g *Game) takeTags() error {
	var others []record.Tag
	for _, tag := range g.record.Tags {
		var err error
		switch value := strings.ToLower(tag.Value); strings.ToLower(tag.Name) {
		case "computer":
			if g.TwoPlayers = value == nobody; !g.TwoPlayers {
				g.Person, err = ParseSide(g.Rules(), value)
				g.Person = g.Person.Other()
			}
		case "level":
			g.Computer.Level, err = engine.ParseLevel(value)
		case "noise":
			if g.Computer.Noise, err = strconv.ParseFloat(value, 64); !(g.Computer.Noise >= 0 && g.Computer.Noise <= 1) {
				err = strconv.ErrRange
			}
		case "sticks":
			g.OwnSticks = value == ownSticks
		case "seed":
			g.Seed, err = strconv.ParseUint(value, 10, 64)
		default:
			others = append(others, tag)
		}
		if number, ok := errors.AsType[*strconv.NumError](err); ok {
			err = number.Err
		}
		if err != nil {
			return badinput.Errorf("the %s tag cannot be %s: %w", tag.Name, usertext.Quote(tag.Value), err)
		}
	}
	g.record.Tags = others
	return nil
}

// ParseSide reads the name of a side under the rules, or "first" or "second".
func ParseSide(rules game.Rules, text string) (game.Side, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	for side, place := range [...]string{"first", "second"} {
		if name := rules.SideName(game.Side(side)); text == name || text == place {
			return game.Side(side), nil
		}
	}
	return 0, badinput.Errorf("the sides are %s and %s", rules.SideName(game.First), rules.SideName(game.Second))
}

package terminal

import (
	"slices"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
)

// maxName is the most bytes in a person's name.
const maxName = 100

// The page names the players in the same way, so that totals add up the games of both.
const lonePerson = "You"

func computerName(level engine.Level) string { return usertext.Capital(string(level)) + " AI" }

// IsComputer reports whether a player's name is one that a saved game gives to a level.
func IsComputer(name string) bool {
	return slices.ContainsFunc(engine.Levels(), func(level engine.Level) bool { return name == computerName(level) })
}

// Name puts the players' names in the record, once the Setup is settled. people are in the
// order of their sides, and one who is not among them keeps the name that the record has.
func (g *Game) Name(people []string) error {
	for i := range g.record.Players {
		name := &g.record.Players[i]
		wasComputer := IsComputer(*name)
		switch {
		case !g.isPerson(game.Side(i)):
			*name = computerName(g.Computer.Level)
		case len(people) > 0:
			if *name, people = strings.TrimSpace(files.Printable(people[0])), people[1:]; *name == "" || len(*name) > maxName {
				return badinput.Errorf("a name must have from 1 to %d bytes", maxName)
			}
		case wasComputer && g.TwoPlayers:
			*name = ""
		case wasComputer || *name == "" && !g.TwoPlayers:
			*name = lonePerson
		}
	}
	if len(people) > 0 {
		return badinput.Errorf("no side is left for %s: one person plays the computer, and two play with --two-players", usertext.Quote(people[0]))
	}
	return nil
}

func (s Setup) isPerson(side game.Side) bool { return s.TwoPlayers || side == s.Person }

package record

import (
	"slices"
	"strings"

	"github.com/senet/senet/game"
)

// resignedTag names the side that gave up a game which its moves do not finish.
const resignedTag = "Resigned"

var sides = [...]game.Side{game.First, game.Second}

// Result returns the winning side's name, "draw", or "" if the game is unfinished.
func (r *Record) Result() string {
	if side, resigned := r.Resigned(); resigned {
		return r.Start.Rules().SideName(side.Other())
	}
	end := r.End()
	if end.Step() != game.Over {
		return ""
	}
	for _, side := range sides {
		if end.Score(side) == 1 {
			return end.Rules().SideName(side)
		}
	}
	return "draw"
}

// Resigned returns the side that gave up the game, if one did. The tag may name its player.
func (r *Record) Resigned() (side game.Side, resigned bool) {
	who := strings.ToLower(r.Tag(resignedTag)) // not NameKey, whose tables would swell the static site
	if who == "" || r.End().Step() == game.Over {
		return 0, false
	}
	if side, resigned = sideNamed(who); resigned {
		return side, true
	}
	for _, side := range sides {
		if strings.EqualFold(r.Players[side], who) && !strings.EqualFold(r.Players[side.Other()], who) {
			return side, true
		}
	}
	return 0, false
}

// Resign ends an unfinished game as a loss for a side.
func (r *Record) Resign(side game.Side) {
	r.Tags = append(r.Tags, Tag{resignedTag, r.Start.Rules().SideName(side)})
}

// Reopen takes back a resignation, so that the game can go on.
func (r *Record) Reopen() {
	if _, resigned := r.Resigned(); resigned {
		r.Tags = slices.DeleteFunc(r.Tags, Tag.isOutcome)
	}
}

func (t Tag) isOutcome() bool {
	return strings.EqualFold(t.Name, "Result") || strings.EqualFold(t.Name, resignedTag)
}

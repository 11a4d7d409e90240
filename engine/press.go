package engine

import (
	"github.com/senet/senet/internal/learn/race"
)

// pressOf returns how a player weighs the race, or nil if it does not.
func (e *squares) pressOf(player Player) *race.Press {
	if player.Level != Hard || player.Patient {
		return nil
	}
	return e.network.kind.Load().press
}

// pressMoves gives the race its share of each score. No lead lifts a move above one that ends the
// game and is worth as much, as it might where that is a draw.
func (r *ranking) pressMoves(moves []*candidate) {
	ended := -1.0
	for _, c := range moves {
		if c.after.Over() {
			ended = max(ended, c.Win)
		}
	}
	for _, c := range moves {
		if c.score = r.press.Score(r.state.Position.Turn, c.after, c.Win); c.Win <= ended {
			c.score = min(c.score, ended)
		}
	}
}

// sooner settles a tie for a player that presses, in favour of a move that ends the game.
func (r *ranking) sooner(a, b *candidate) int {
	switch {
	case r.press == nil || a.after.Over() == b.after.Over():
		return 0
	case a.after.Over():
		return -1
	}
	return 1
}

// winsPerScore is how far a move's chance must change, for each unit that its score does.
func (r *ranking) winsPerScore() float64 {
	if r.press == nil {
		return 1
	}
	return 1 / (1 - r.press.Share)
}

package engine

import (
	"github.com/senet/senet/internal/tables/mehensolver"
	"github.com/senet/senet/mehen"
)

// temper is how a level strays from the equilibrium in Mehen. Its shares are of all
// its choices.
type temper struct {
	random, habit float64
	hide, guess   func(mehen.Position) int // the habit
}

// Each habit takes advantage of the one before it.
var tempers = map[Level]temper{
	Random:     {random: 1},
	Easy:       {random: 0.5, habit: 0.3, hide: most, guess: one},
	Medium:     {random: 0.25, habit: 0.2, hide: most, guess: most},
	Positional: {habit: 0.1, hide: one, guess: justEnough},
}

func one(mehen.Position) int    { return 1 }
func most(p mehen.Position) int { return p.Choices() }

// justEnough is the number that brings the hider to the head, or nearest to it.
func justEnough(p mehen.Position) int { return min(p.Choices(), mehen.Head-int(p.Hider.Space)) }

// strategy returns the odds with which the player hides and guesses each number, given the best in p.
func strategy(p mehen.Position, best mehensolver.Strategy, player Player) (hide, guess []float64) {
	t := tempers[player.Level]
	habit := t.habit * (1 - player.Noise)
	random := t.random*(1-player.Noise) + player.Noise
	blend := func(best []float64, favourite func(mehen.Position) int) []float64 {
		odds := make([]float64, len(best))
		for i := range odds {
			odds[i] = (1-habit-random)*best[i] + random/float64(len(odds))
		}
		if habit > 0 {
			odds[favourite(p)-1] += habit
		}
		return odds
	}
	return blend(best.Hide, t.hide), blend(best.Guess, t.guess)
}

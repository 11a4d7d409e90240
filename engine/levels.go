package engine

import (
	"fmt"
	"math/rand/v2"

	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// easyNoise is the share of Easy's moves that are not Medium's choice but any move.
const easyNoise = 0.5

// finderOf returns what a level may look up.
func (q *request) finderOf(level Level) finder {
	switch level {
	case Perfect:
		return q.tabled
	case Hard:
		return q.lookUp
	}
	return q.finished
}

// order puts first, for each throw, the move that the player would make.
func (q *request) order(r *ranking, player Player, rng *rand.Rand) error {
	if err := q.scoreAs(r, player); err != nil {
		return err
	}
	r.stray(player, rng)
	return nil
}

// stray leaves the player's share of the choices to chance.
func (r *ranking) stray(player Player, rng *rand.Rand) {
	noise := player.Noise
	switch player.Level {
	case Random:
		noise = 1
	case Easy:
		noise += (1 - noise) * easyNoise
	}
	for _, throw := range r.throws {
		if noise > 0 && len(throw.moves) > 1 && rng.Float64() < noise {
			throw.shuffle(rng)
		}
	}
}

// shuffle orders the moves by lot, and values them all alike.
func (c choice) shuffle(rng *rand.Rand) {
	alike := Value{Win: c.moves[0].Win, Source: Search}
	for _, move := range c.moves {
		move.Value = alike
	}
	rng.Shuffle(len(c.moves), func(i, j int) { c.moves[i], c.moves[j] = c.moves[j], c.moves[i] })
	for i, move := range c.moves {
		move.score = float64(len(c.moves)-i) / float64(len(c.moves)+1)
	}
}

// scoreAs scores and sorts the moves as the player's level does.
func (q *request) scoreAs(r *ranking, player Player) error {
	open, err := r.fill(q.finderOf(player.Level))
	if err != nil {
		return err
	}
	r.press = q.pressOf(player) // only now, as a look-up may have fetched the network
	defer r.sort()
	switch player.Level {
	case Perfect:
		if len(open) > 0 {
			command, err := solver.Command(r.state.Game, r.state.Position)
			if err != nil {
				return fmt.Errorf("level perfect needs the tables, and %w: %w; play at level hard", ErrNoTable, err)
			}
			return fmt.Errorf("level perfect needs the tables, and %w: run `%s`, or play at level hard", ErrNoTable, command)
		}
	case Hard:
		if player.Limits != (Limits{}) {
			return r.search(open, q.search)
		}
		return q.scoreHard(r, open)
	case Positional:
		return r.search(open, func(positions []senet.Position) (search.Result, error) {
			return q.positional.Search(q.ctx, positions, 1)
		})
	default:
		for _, c := range open {
			c.Value = Value{Win: q.judge.Medium(r.state.Position, c.after), Source: Search}
		}
	}
	return nil
}

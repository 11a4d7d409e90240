package compare

import (
	"slices"

	"github.com/senet/senet/senet"
)

// choice is a move and the chance that it gives up against the best.
type choice struct {
	move senet.Move
	loss float64
}

// choices are the legal moves of a throw, from the lowest square up.
type choices []choice

// rate fills c with the moves of a throw. A forced move is not looked up.
func (c *choices) rate(s Solution, p senet.Position, t senet.Throw) (err error) {
	var buffer [senet.MaxMoves]senet.Move
	var wins [senet.MaxMoves]float64
	moves := s.Rules.AppendMoves(buffer[:0], p, t)
	if len(moves) > 1 {
		for i, move := range moves {
			after, again := s.Rules.Play(p, t, move)
			if wins[i], err = s.Values(after); err != nil {
				return err
			} else if !again {
				wins[i] = 1 - wins[i]
			}
		}
	}
	best := slices.Max(wins[:len(moves)])
	*c = (*c)[:0]
	for i, move := range moves {
		*c = append(*c, choice{move, best - wins[i]})
	}
	return nil
}

func (c choices) best() senet.Move {
	return c[slices.IndexFunc(c, func(one choice) bool { return one.loss == 0 })].move
}

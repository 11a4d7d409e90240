package child

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// An agent's action is the square of the piece to move, from 0, or else pass.
const pass = int(senet.Last)

func actionOf(m senet.Move) int {
	if m == senet.Pass {
		return pass
	}
	return int(m.From) - 1
}

// A view is what an agent sees: the squares, with 1 for its own pieces and -1 for the others; its throw; each
// side's points; and then a 1 for each legal action.
type view [int(senet.Last) + 3 + pass + 1]byte

func viewOf(s game.Senet, agent senet.Side) (v view) {
	p := s.Position.For(agent)
	for square := range p.Mine.Squares() {
		v[square-1] = 1
	}
	for square := range p.Theirs.Squares() {
		v[square-1] = 0xFF
	}
	rest := v[senet.Last:]
	rest[0], rest[1], rest[2] = byte(s.Throw), p.MineOff, p.TheirsOff
	if s.Step() == game.Move {
		var moves [senet.MaxMoves]senet.Move
		for _, m := range s.Game.AppendMoves(moves[:0], s.Position, s.Throw) {
			rest[3+actionOf(m)] = 1
		}
	}
	return v
}

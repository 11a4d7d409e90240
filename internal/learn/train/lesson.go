package train

import (
	"math"
	"slices"

	"github.com/senet/senet/senet"
)

// mostOptions is the most moves that a lesson compares. Only a program's game can have more.
const mostOptions = senet.MaxMoves

// A lesson is one throw of a game under some course, with what each of its moves should be worth.
// The mover is always the cones, since no value depends on the colour.
type lesson struct {
	course  uint32
	options []option
}

// An option is a move.
type option struct {
	After  senet.Position
	Target float32 // the mover's chance
}

func newOption(mover senet.Side, after senet.Position, target float64) option {
	after.Turn ^= mover
	return option{after, float32(target)}
}

// again reports whether the mover throws next.
func (o option) again() bool { return o.After.Turn == senet.Cones }

// possible reports whether a network can be shown the lesson, on a board that has the given rules.
func (l lesson) possible(board senet.Rules) bool {
	return len(l.options) >= 1 && len(l.options) <= mostOptions && !slices.ContainsFunc(l.options, func(o option) bool {
		return board.Check(o.After) != nil || math.IsNaN(float64(o.Target))
	})
}

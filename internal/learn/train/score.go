package train

import "math"

// Score says how the network, with no search, fared against the targets in games that
// it had not yet learnt from. Where the targets are not exact it flatters the network.
type Score struct {
	Games, Throws int64
	ExactThrows   int64   // throws whose best move had an exact target
	Loss          float64 // the total chance given up by its choices, for both sides
	Error         float64 // the total distance of its values from the best moves' targets
}

func (s *Score) add(loss, residue float64, exact bool) {
	one := Score{Throws: 1, Loss: loss, Error: math.Abs(residue)}
	if exact {
		one.ExactThrows = 1
	}
	s.merge(one)
}

func (s *Score) merge(other Score) {
	s.Games += other.Games
	s.Throws += other.Throws
	s.ExactThrows += other.ExactThrows
	s.Loss += other.Loss
	s.Error += other.Error
}

// PointsLost returns the points that one side loses in a game.
func (s Score) PointsLost() float64 { return 100 * s.Loss / float64(2*s.Games) }

// MeanError returns the mean error of a winning chance.
func (s Score) MeanError() float64 { return s.Error / float64(s.Throws) }

// Yardstick says what the figures were measured against.
func (s Score) Yardstick() string {
	if s.ExactThrows == s.Throws {
		return "against exact values"
	}
	return "against its own estimates: the true loss is about twice this"
}

// ExactShare returns the share of the targets that were exact.
func (s Score) ExactShare() float64 { return float64(s.ExactThrows) / float64(s.Throws) }

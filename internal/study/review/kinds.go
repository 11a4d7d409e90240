package review

import (
	"iter"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/reason"
)

// Losses yields each of a side's choices that lost anything, marked or not: what kind of
// mistake it was, and its loss.
func (r *Review) Losses(side game.Side) iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for _, m := range r.Moves {
			for _, c := range m.choices {
				if c.side == side && c.loss > 0 && !yield(m.kind(c.step), c.loss) {
					return
				}
			}
		}
	}
}

func (m Move) kind(step int) string {
	if m.Throw != 0 {
		return reason.Mistake(m.played[1].Move, m.best[1].Move, m.Reason, m.BestReason)
	}
	verb := [...]string{"hiding", "guessing"}[step]
	if m.played[step].Number > m.best[step].Number {
		return verb + " too many"
	}
	return verb + " too few"
}
